### What a person says with a tap, and what their typed words were taken for.

remark-to = { $names }: { $question }
remark-was = ¿Qué eras?
remark-suspect = ¿De quién sospechas?
    .about = ¿Qué opinas de { $name }?
    .me = ¿Qué opinas de mí?
remark-why = ¿Por qué lo crees?
    .about = ¿Por qué { $name }?
    .me = ¿Por qué yo?
remark-vote = ¿A quién vas a votar?
remark-summary = ¿Cómo están las cosas?
remark-accuses = Sospecho de { $name }.
remark-trusts = Confío en { $name }.
remark-retracts = Retiro mi acusación.
remark-doubts = Dudo de { $names }.
remark-denies = No soy lobo.
remark-circle = Votemos todos en círculo.
remark-misread = No quise decir eso.
