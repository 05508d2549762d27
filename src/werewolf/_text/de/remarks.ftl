### What a person says with a tap, and what their typed words were taken for.

remark-to = { $names }: { $question }
remark-was = Was warst du?
    .to = { $names }, was warst du?
remark-suspect = Wen verdächtigst du?
    .about = Was hältst du von { $name }?
    .me = Was hältst du von mir?
    .to = { $names }, wen verdächtigst du?
remark-why = Warum denkst du das?
    .about = Warum { $name }?
    .me = Warum ich?
    .to = { $names }, warum denkst du das?
remark-vote = Wie stimmst du ab?
    .to = { $names }, wie stimmst du ab?
remark-summary = Wie ist der Stand?
    .to = { $names }, wie ist der Stand?
remark-accuses = Ich verdächtige { $name }.
remark-trusts = Ich vertraue { $name }.
remark-retracts = Ich nehme meine Anschuldigung zurück.
remark-doubts = Ich zweifle an { $names }.
remark-denies = Ich bin kein Wolf.
remark-circle = Stimmen wir alle im Kreis ab.
remark-misread = So habe ich das nicht gemeint.
