import unicodedata

import pytest

from vecstudio.corpus import Reading, from_text
from vecstudio.messages import UserError
from vecstudio.vectors import Vectors
from vecstudio.vectors.spelling import find


def words(text, **choices):
    corpus = from_text(text, reading=Reading(**choices))
    return [corpus.words[each] for each in corpus.ids]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A naïve café, isn’t it?", "a naïve café isn't it"),
        ("word2vec came in 2013, at $3.50 or 1,000", "word2vec came in at or"),
        ("the 1990s and the 3rd", "the 1990s and the 3rd"),
        ("'Quoted' and _stressed_--then snake_case", "quoted and stressed then snake_case"),
        ("well-known—and/or", "well known and or"),
        ("हिन्दी भाषा सुंदर है।", "हिन्दी भाषा सुंदर है"),
        ("Привет, МИР! İstanbul", "привет мир istanbul"),
        ("I met Yıldız in Izmir", "i met yıldız in izmir"),
        ("ﬁne ＷＯＲＤＳ hy\xadphen", "fine words hyphen"),
        ("see https://example.org/a?b=c or www.example.org now", "see or now"),
        ("Fish &amp; chips.<br /><br />&quot;Good&quot; R&D", "fish chips good r d"),
        ("\x1b[32mgreen\x1b[0m text\0padded", "green text padded"),
        ("小猫喜欢新鲜的牛奶。", "小猫 喜欢 新鲜 的 牛奶"),
        ("我们在图书馆学习电脑", "我们 在 图书馆 学习 电脑"),
        ("我們在圖書館學習電腦", "我們 在 圖書館 學習 電腦"),
        ("我们用word2vec训练naïve模型", "我们 用 word2vec 训练 naïve 模型"),
        ("小猫 喜 欢喝 牛奶", "小猫 喜 欢喝 牛奶"),
        ("今天天气很好 我们一起去公园", "今天天气 很 好 我们 一起 去 公园"),
        ("好的 我知道了\n喂 你好\n妈 我回来了", "好 的 我 知道 了 喂 你好 妈 我 回来 了"),
        ("L’eau qu'il boit aujourd'hui, dell'arte", "l' eau qu' il boit aujourd'hui dell' arte"),
        ("ma'am, c'mon, O'Hara", "ma'am c'mon o'hara"),
        ("צה״ל كتـــب", "צה״ל كتب"),
        ("Awww.That is cute", "awww that is cute"),
        ("私は学校へ行く。", "私 は 学校 へ 行く"),
        ("ฉันชอบแมวดำ", "ฉัน ชอบ แมว ดำ"),
    ],
)
def test_text_is_split_into_its_words(text, expected):
    assert words(text) == expected.split()


@pytest.mark.parametrize("heading", ["第一章 总论", "ひらがな"])
def test_a_heading_does_not_decide_how_the_chinese_around_it_is_cut(heading):
    chinese, english = "我们在图书馆学习电脑。\n" * 30, "The cat sat on the mat all day.\n" * 120
    found = words(chinese + english + heading + "\n" + english + chinese)
    assert found[:5] == found[-5:] == ["我们", "在", "图书馆", "学习", "电脑"]


@pytest.mark.parametrize(
    "respell",
    [
        str.upper,
        str.title,
        lambda text: unicodedata.normalize("NFD", text),
        *(lambda text, mark=mark: text.replace("'", mark) for mark in "’‘`´ʼ＇"),
        *(lambda text, gap=gap: text.replace(" ", gap) for gap in "\t\xa0\u2009\u3000\u200b"),
    ],
)
def test_other_spellings_give_the_same_words(respell):
    text = "Zoë didn't say 'café' at o'clock"
    assert words(respell(text)) == ["zoë", "didn't", "say", "café", "at", "o'clock"]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    "text",
    ["Işık ılık. İyi bir ışık, iki kırmızı ırmak.", "IŞIK ILIK. İYİ BİR IŞIK, İKİ KIRMIZI IRMAK."],
)
def test_a_turkish_word_is_the_same_with_a_capital(text, form):
    text = unicodedata.normalize(form, text)
    assert words(text) == ["ışık", "ılık", "iyi", "bir", "ışık", "iki", "kırmızı", "ırmak"]
    corpus = from_text(text)
    assert corpus.split("Işık İyi") == ["ışık", "iyi"]
    assert 0 == corpus.quotes("ışık")[0].start < corpus.quotes("ışık")[0].end
    assert find(Vectors(["ışık"], [[1.0]]), "IŞIK") == "ışık"


@pytest.mark.parametrize(
    ("text", "choices", "expected"),
    [
        ("Rose has a rose", {"keep_case": True}, "Rose has a rose"),
        ("pi is 3.14, not 3.", {"keep_numbers": True}, "pi is 3.14 not 3"),
        ("小猫，Hi 2", {"split": "characters"}, "小 猫 h i"),
        ("C++ is 1st, 猫。狗", {"split": "spaces"}, "c++ is 1st, 猫。狗"),
        ("The cat and the dog", {"stop_words": ["THE and"]}, "cat dog"),
        ("The cat and the dog", {"stop_words": ['the,"and";']}, "cat dog"),
        ("The cat isn't a dog", {"stop_words": ["['the', \"isn't\", 'a']"]}, "cat dog"),
        ("cat , dog", {"stop_words": [","], "split": "spaces"}, "cat dog"),
        ("The cat and the dog", {"stop_words": ["the"], "keep_case": True}, "cat and dog"),
        ("in new York, a New Yorker", {"names": ["New York"]}, "in new_york a new yorker"),
        ("Jean-Luc's ship", {"names": ["Jean-Luc"]}, "jean-luc's ship"),
        ("'New York' is New York’s", {"names": ["New York"]}, "new_york is new_york's"),
        ("只见美猴大王来了", {"names": ["美猴大王"]}, "只见 美猴大王 来 了"),
    ],
)
def test_choices_change_the_words(text, choices, expected):
    assert words(text, **choices) == expected.split()


@pytest.mark.parametrize("choice", [{"encoding": "klingon"}, {"encoding": "hex"}, {"split": "x"}])
def test_an_unknown_choice_is_refused_by_name(choice):
    with pytest.raises(UserError, match=next(iter(choice.values()))):
        Reading(**choice)
