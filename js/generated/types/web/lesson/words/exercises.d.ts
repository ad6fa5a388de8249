export declare const EXERCISES: Record<import("../../language.js").Language, {
    titles: {
        lists: string;
        table: string;
        story: string;
        rates: string;
        classes: string;
        batches: string;
    };
    tasks: {
        lists: string;
        table: string;
        story: string;
        rates: string;
        classes: string;
        batches: string;
    };
    comma: string;
    counted: {
        tp: string;
        fp: string;
        fn: string;
        tn: string;
    };
    findFalseAlarms: string;
    findMisses: string;
    addBatches: string;
    addClasses: string;
    scoreClasses: string;
    verdicts: {
        right: string;
        close: string;
        coarse: string;
        percent: string;
        range: string;
        whole: string;
        wrong: string;
        unreadable: string;
    };
    slips: {
        tp: string;
        tn: string;
        fp: string;
        fn: string;
        precision: string;
        recall: string;
        accuracy: string;
        notAll: string;
        plainMean: string;
        onlyPrecision: string;
        onlyRecall: string;
        wrongWay: string;
        noBeta: string;
        micro: string;
        macro: string;
        weighted: string;
        otherMacro: string;
        batchMean: string;
    };
    check: string;
    checkOne: string;
    working: string;
    seed: string;
    set: string;
    another: string;
    howToAnswer: string;
    howToWrite: string;
    sheetTitle: string;
    keyTitle: string;
    who: string[];
    whatToPrint: string;
    pages: {
        both: string;
        sheet: string;
        key: string;
    };
    print: string;
}>;
