### What a person says with a tap, and what their typed words were taken for.

# Each question must be able to stand alone, too.
remark-to = { $names }: { $question }
remark-was = What were you?
remark-suspect = Who do you suspect?
    .about = What do you make of { $name }?
    .me = What do you make of me?
remark-why = Why do you think so?
    .about = Why { $name }?
    .me = Why me?
remark-vote = How will you vote?
remark-summary = Where do we stand?
remark-accuses = I suspect { $name }.
remark-trusts = I trust { $name }.
remark-retracts = I take back my accusation.
remark-doubts = I doubt { $names }.
remark-denies = I am no wolf.
remark-circle = Let's all vote for our neighbour.
remark-misread = That is not what I meant.
