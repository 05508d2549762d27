### What a person says with a tap, and what their typed words were taken for.

remark-to = { $names }: { $question }
remark-was = ¿Qué eras?
    .to = { $names }, ¿qué eras?
remark-suspect = ¿De quién sospechas?
    .about = ¿Qué opinas de { $name }?
    .me = ¿Qué opinas de mí?
    .to = { $names }, ¿de quién sospechas?
remark-why = ¿Por qué lo crees?
    .about = ¿Por qué { $name }?
    .me = ¿Por qué yo?
    .to = { $names }, ¿por qué lo crees?
remark-vote = ¿A quién vas a votar?
    .to = { $names }, ¿a quién vas a votar?
remark-summary = ¿Cómo están las cosas?
    .to = { $names }, ¿cómo están las cosas?
remark-accuses = Sospecho de { $name }.
remark-trusts = Confío en { $name }.
remark-retracts = Retiro mi acusación.
remark-doubts = Dudo de { $names }.
remark-denies = No soy lobo.
remark-circle = Votemos todos en círculo.
remark-misread = No quise decir eso.
