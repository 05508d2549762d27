### What a person says with a tap, and what their typed words were taken for.

# Each question must be able to stand alone, too.
remark-to = { $names }: { $question }
remark-was = What were you?
    .to = { $names }, what were you?
remark-suspect = Who do you suspect?
    .about = What do you make of { $name }?
    .me = What do you make of me?
    .to = { $names }, who do you suspect?
remark-why = Why do you think so?
    .about = Why { $name }?
    .me = Why me?
    .to = { $names }, why do you think so?
remark-vote = How will you vote?
    .to = { $names }, how will you vote?
remark-summary = Where do we stand?
    .to = { $names }, where do we stand?
remark-accuses = I suspect { $name }.
remark-trusts = I trust { $name }.
remark-retracts = I take back my accusation.
remark-doubts = I doubt { $names }.
remark-denies = I am no wolf.
remark-circle = Let's all vote for our neighbour.
remark-misread = That is not what I meant.
