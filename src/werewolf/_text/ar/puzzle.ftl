### Puzzles and their reasoning. A step is put together from whole sentences.

puzzle-no-level = لا يوجد مستوى باسم «{ $level }». المتاح: { $known }.
puzzle-no-such = لا يوجد لغز باسم «{ $name }». يُعرف اللغز بتاريخ مثل 2026-03-14، أو برقم من 1 إلى { $most }.
puzzle-not-found = تعذّر إعداد هذا اللغز. يمكن تجربة لغز آخر.

puzzle-name =
    .ann = أمل
    .bo = بدر
    .cy = سلمى
    .dee = دينا
    .eli = إياد
    .fay = فرح
    .gus = غسان
    .hal = هادي
    .ivy = ليلى
    .jo = جنى
    .kit = كريم
    .lou = لؤي

puzzle-rule = الباقون صادقون في ذكر بطاقتهم الأولى وما فعلوه. ومَن يكذب لم يحرّك أي بطاقة.
    .easy = لاعب واحد وُزّعت عليه بطاقة المستذئب، وهو يكذب.
    .medium = لاعبان وُزّعت عليهما بطاقتا المستذئب، وهما يكذبان.
    .hard = ثلاثة لاعبين يكذبون: اثنان وُزّعت عليهما بطاقتا المستذئب، وواحد بطاقة التابع.
puzzle-question = { $count ->
        [one] مع مَن بطاقة المستذئب عند الفجر؟
       *[other] مع مَن بطاقتا المستذئب عند الفجر؟
    }

puzzle-step =
    .claims = { $count ->
        [one] الدور الذي جاء في كلام { $names } هو { $card }.
       *[other] الدور الذي جاء في كلام كلٍّ من { $names } هو { $card }.
    }
    .saw = حسب كلام { $name }، بطاقة { $other } الأولى هي { $card }.
    .saw-center = حسب كلام { $name }، { $place } هي { $card }.
    .woke = حسب كلام { $name }، كانت البطاقة التي أمام { $name } آخر الليل هي { $card }.
    .faked = كلام { $names } كذب، فما ذُكر فيه من تبديل لم يحدث.
    .moved = وقع التبديل فعلًا على يد { $names }، فالبطاقة الأخيرة مع { $name } هي بطاقة { $other } الأولى.
    .unmoved = لم يحرّك أحد بطاقة { $name }.
    .too-many = لكن عدد بطاقات { $role } في التشكيلة { $count } فقط.
    .denied = لكن البطاقة الأولى في كلام { $name } هي { $card }.
    .unsaid = مَن تُوزَّع عليه تلك البطاقة يصرّح بها، لكن الدور في كلام { $name } هو { $card }.
    .unmet = لو صحّ ذلك لاستيقظا معًا، لكن كلام { $name } ينفي رؤية { $other }.
    .differ = لا تكون البطاقة الواحدة هذا وذاك معًا.
    .not-dealt = لكن كلام { $name } كذب، فليست تلك هي البطاقة الأولى.
    .as-seen = كما رأينا، لا يمكن أن يصدق كلام { $names } معًا.
    .among = إذن عدد الكاذبين بين { $names } لا يقل عن { $count }.
    .truthful = كلام { $names } صدق.
    .lying = كلام { $names } كذب.
    .also-lying = وكلام { $names } كذب أيضًا.
    .so-truthful = إذن كلام { $names } صدق.
    .so-lying = إذن كلام { $names } كذب.
    .all-found = { $count ->
        [one] ولا يكذب إلا لاعب واحد.
       *[other] وبهذا اكتمل عدد الكاذبين.
    }
    .too-many-liars = وبهذا يزيد الكاذبون على عددهم.
    .just-enough = ومَن بقي يكفي بالضبط لإكمال عدد الكاذبين.
    .too-few = ومَن بقي لا يكفي لإكمال عدد الكاذبين.
    .impossible = وهذا مستحيل.
    .suppose-truthful = لنفترض أن كلام { $names } صدق.
    .suppose-lying = لنفترض أن كلام { $names } كذب.
    .dealt-wolves = { $count ->
        [one] إذن وُزّعت بطاقة المستذئب على { $names }.
       *[other] إذن وُزّعت بطاقتا المستذئب على { $names }.
    }
    .no-swaps = لم يحرّك أحد أي بطاقة.
    .idle-swap = تبديل { $name } لا يغيّر مَن معه بطاقة مستذئب.
    .wolf-swap = تبديل { $name } ينقل بطاقة مستذئب من { $start } إلى { $end }.
    .dawn = { $count ->
        [one] عند الفجر، بطاقة المستذئب مع { $names }.
       *[other] عند الفجر، بطاقتا المستذئب مع { $names }.
    }
    .not-wolf = إذن بطاقة { $name } عند الفجر هي { $card }، لا المستذئب.
