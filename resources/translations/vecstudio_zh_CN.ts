<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>(padding)</source>
        <translation>（填充）</translation>
    </message>
    <message>
        <source>A lesson cannot use “{name}”. Choose from {known}.</source>
        <translation>课程里不能使用“{name}”，可选的有：{known}。</translation>
    </message>
    <message>
        <source>A map&apos;s name must end in .tsv, .png or .svg, unlike {name}.</source>
        <translation>地图的文件名必须以 .tsv、.png 或 .svg 结尾，{name} 不符合。</translation>
    </message>
    <message>
        <source>A name on the Hugging Face hub, or a folder.</source>
        <translation>Hugging Face 上的模型名称，或本机文件夹。</translation>
    </message>
    <message>
        <source>A one-hot vector has a place for each of the {words:,} words, and a single 1. Multiplying the table E by it only picks out that word&apos;s row.</source>
        <translation>独热向量有 {words:,} 位，每个词各占一位，其中只有一个 1。用它去乘词向量表 E，只是取出这个词的那一行。</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .png or .svg, unlike {name}.</source>
        <translation>图片的文件名必须以 .png 或 .svg 结尾，{name} 不符合。</translation>
    </message>
    <message>
        <source>A point for each sentence: {read:,} of {total:,}. Its pieces: {pieces}</source>
        <translation>每个点是一个句子：{total:,} 句中的 {read:,} 句。词片：{pieces}</translation>
    </message>
    <message>
        <source>A project&apos;s text is already read. Give it alone, with no options.</source>
        <translation>项目里的语料已经读取过了。请单独给出项目文件，不要附加选项。</translation>
    </message>
    <message>
        <source>A query can be {limit} characters long at most.</source>
        <translation>查询最长为 {limit} 个字符。</translation>
    </message>
    <message>
        <source>A rare pair&apos;s count is mostly chance, so its cell weighs less. The weight stops at 1, so that the commonest pairs cannot drown out the rest.</source>
        <translation>罕见词对的计数多半出于偶然，所以权重较小。权重最大为 1，以免最常见的词对盖过其余的。</translation>
    </message>
    <message>
        <source>A saved run does not fit its text. The file is damaged.</source>
        <translation>保存的训练与语料对不上，文件已损坏。</translation>
    </message>
    <message>
        <source>A text is split by one of {choices}, not by {value}.</source>
        <translation>切分方式必须是 {choices} 之一，不能是 {value}。</translation>
    </message>
    <message>
        <source>A text opens and trains. A test scores the vectors that are showing.</source>
        <translation>语料打开后即开始训练；测试集用来给当前的词向量评分。</translation>
    </message>
    <message>
        <source>A word</source>
        <translation>输入一个词</translation>
    </message>
    <message>
        <source>A word, or b − a + c</source>
        <translation>一个词，或 b − a + c</translation>
    </message>
    <message>
        <source>AROUND IT</source>
        <translation>周围的词</translation>
    </message>
    <message>
        <source>About VecStudio</source>
        <translation>关于 VecStudio</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Add one of these words, drawn by its probability. Hold to go on.</source>
        <translation>按概率从这些词中抽一个接在后面。按住可以一直写下去。</translation>
    </message>
    <message>
        <source>Among all words:</source>
        <translation>在所有词中：</translation>
    </message>
    <message>
        <source>Analogies score the share answered rightly. Word pairs score Spearman&apos;s ρ between the cosines and people&apos;s ratings. Only questions whose words all have vectors count.</source>
        <translation>类比题的得分是答对的比例；词对的得分是余弦相似度与人工评分之间的斯皮尔曼 ρ。只统计所有词都有向量的题目。</translation>
    </message>
    <message>
        <source>Analogy test</source>
        <translation>类比测试</translation>
    </message>
    <message>
        <source>Any language: text, Word, PDF or EPUB, or a folder. Vectors and projects open too.</source>
        <translation>任何语言的纯文本、Word、PDF、EPUB 或文件夹都可以，也能打开词向量和项目。</translation>
    </message>
    <message>
        <source>Apache License 2.0</source>
        <translation>Apache 许可证 2.0</translation>
    </message>
    <message>
        <source>Apple GPU (MPS)</source>
        <translation>Apple GPU (MPS)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>阿拉伯文 (Windows-1256)</translation>
    </message>
    <message>
        <source>Arrow keys pan, plus and minus zoom, and Home shows the whole map.</source>
        <translation>方向键平移，加号和减号缩放，Home 键显示整张地图。</translation>
    </message>
    <message>
        <source>Ask BERT too</source>
        <translation>也问问 BERT</translation>
    </message>
    <message>
        <source>At spaces only</source>
        <translation>仅按空格切分</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Auto takes a tuned kernel where there is one; torch runs the plain definition.</source>
        <translation>选“自动”时优先使用优化过的内核；torch 则完全按定义计算。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>BERT gives a word another vector in every sentence. Load a model to see how the uses of one word fall into groups.</source>
        <translation>同一个词在每个句子里，BERT 都会给它不同的向量。加载一个模型，看看一个词的各种用法如何分成几组。</translation>
    </message>
    <message>
        <source>BERT model</source>
        <translation>BERT 模型</translation>
    </message>
    <message>
        <source>BERT needs the transformers library. Install it with this command, then start VecStudio again:
{command}</source>
        <translation>BERT 需要 transformers 库。请用下面的命令安装，然后重新启动 VecStudio：
{command}</translation>
    </message>
    <message>
        <source>BERT&apos;s predictions</source>
        <translation>BERT 的预测</translation>
    </message>
    <message>
        <source>BERT&apos;s progress</source>
        <translation>BERT 的进度</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Back to all words</source>
        <translation>返回全部词</translation>
    </message>
    <message>
        <source>Back to the last word</source>
        <translation>回到上一个词</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Begin a sentence, and NNLM goes on.</source>
        <translation>写个开头，NNLM 会接着写。</translation>
    </message>
    <message>
        <source>Both axes are logarithmic: a line that rises at 45° costs in step with the words.</source>
        <translation>两条轴都是对数刻度：以 45° 上升的线，表示开销与词数成正比。</translation>
    </message>
    <message>
        <source>Bottom word</source>
        <translation>下端的词</translation>
    </message>
    <message>
        <source>By</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>CBOW</source>
        <translation>CBOW</translation>
    </message>
    <message>
        <source>CBOW adds the rows up. Their order is lost, which makes them a bag of words.</source>
        <translation>CBOW 把这几行相加。词序就此丢失，所以叫“词袋”。</translation>
    </message>
    <message>
        <source>CBOW averages the rows. Their order is lost, which makes them a bag of words.</source>
        <translation>CBOW 对这几行取平均。词序就此丢失，所以叫“词袋”。</translation>
    </message>
    <message>
        <source>CBOW hides the word in the middle of the window, and predicts it from the words on either side.</source>
        <translation>CBOW 遮住窗口中间的词，再用两侧的词来预测它。</translation>
    </message>
    <message>
        <source>CORPUS</source>
        <translation>语料</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>CPU, 1 thread</source>
        <translation>CPU，单线程</translation>
    </message>
    <message>
        <source>CPU, {n} threads</source>
        <translation>CPU，{n} 线程</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancel BERT</source>
        <translation>取消 BERT</translation>
    </message>
    <message>
        <source>Cancelled. Press Enter in the word&apos;s box to try again.</source>
        <translation>已取消。在输入框中按回车键可重试。</translation>
    </message>
    <message>
        <source>Cannot make the folder {name}. Set VECSTUDIO_CACHE to one that you may write to.</source>
        <translation>无法创建文件夹 {name}。请把 VECSTUDIO_CACHE 设为有写入权限的文件夹。</translation>
    </message>
    <message>
        <source>Cannot read {name}: {reason}. Check its name and place.</source>
        <translation>无法读取 {name}：{reason}。请检查文件名和位置。</translation>
    </message>
    <message>
        <source>Cannot read {name}: {reason}. Check that it is a file that you may open.</source>
        <translation>无法读取 {name}：{reason}。请确认它是你有权打开的文件。</translation>
    </message>
    <message>
        <source>Cannot write {name}: {reason}. Choose another place.</source>
        <translation>无法写入 {name}：{reason}。请换一个位置。</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>中欧 (Windows-1250)</translation>
    </message>
    <message>
        <source>Centre the vectors</source>
        <translation>向量中心化</translation>
    </message>
    <message>
        <source>Chinese text</source>
        <translation>中文语料</translation>
    </message>
    <message>
        <source>Choose a model&apos;s folder</source>
        <translation>选择模型所在的文件夹</translation>
    </message>
    <message>
        <source>Choose analogy or word-pair files</source>
        <translation>选择类比或词对文件</translation>
    </message>
    <message>
        <source>Choose the encoding…</source>
        <translation>选择编码…</translation>
    </message>
    <message>
        <source>Classroom example (Chinese)</source>
        <translation>课堂示例（中文）</translation>
    </message>
    <message>
        <source>Classroom example (English)</source>
        <translation>课堂示例（英文）</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Click a word on the map, or type one. Two words give their cosine.</source>
        <translation>点击地图上的词，或输入一个词。输入两个词可得到余弦相似度。</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>关闭课程</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>聚类</translation>
    </message>
    <message>
        <source>Clusters as CSV…</source>
        <translation>聚类（CSV）…</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色方式</translation>
    </message>
    <message>
        <source>Commonest words</source>
        <translation>高频词</translation>
    </message>
    <message>
        <source>Commonest: {words}</source>
        <translation>高频词：{words}</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Compared curves</source>
        <translation>对比曲线</translation>
    </message>
    <message>
        <source>Comparison table as CSV…</source>
        <translation>对比表（CSV）…</translation>
    </message>
    <message>
        <source>Copied. It trains this run again, from start to end.</source>
        <translation>已复制。运行它即可从头重做这次训练。</translation>
    </message>
    <message>
        <source>Copied. Put the path of the text, or of a saved project, in place of {name}.</source>
        <translation>已复制。请把 {name} 换成文本或已保存项目的路径。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy as Python</source>
        <translation>复制为 Python 代码</translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation>复制为命令</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>复制详细信息</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>语料</translation>
    </message>
    <message>
        <source>Cost of a step</source>
        <translation>单步开销</translation>
    </message>
    <message>
        <source>Count cap</source>
        <translation>计数上限</translation>
    </message>
    <message>
        <source>Count {count:,} · rank {rank:,}</source>
        <translation>词频 {count:,} · 排名 {rank:,}</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Curves as a picture…</source>
        <translation>曲线（图片）…</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>西里尔文 (KOI8-R)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>西里尔文 (Windows-1251)</translation>
    </message>
    <message>
        <source>Damaged characters left out of {name}: {count:,}.</source>
        <translation>已略去 {name} 中 {count:,} 个损坏的字符。</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自动检测</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Diagram of the network</source>
        <translation>网络结构图</translation>
    </message>
    <message>
        <source>Dimension {place} of {count} is {value:.3f}. Blue is positive and orange negative.</source>
        <translation>第 {place} 维（共 {count} 维）的值为 {value:.3f}。蓝色为正，橙色为负。</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维度</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Diverged at epoch {epoch:,.1f} of {epochs:,}</source>
        <translation>在第 {epoch:,.1f} / {epochs:,} 轮发散</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Download and open</source>
        <translation>下载并打开</translation>
    </message>
    <message>
        <source>Downloading {title}…</source>
        <translation>正在下载 {title}…</translation>
    </message>
    <message>
        <source>Draw round some words. Dragging with Shift does so too.</source>
        <translation>画圈选中一些词，也可以按住 Shift 拖动。</translation>
    </message>
    <message>
        <source>Drawing with editable text</source>
        <translation>文字可编辑的矢量图</translation>
    </message>
    <message>
        <source>Drop a text here</source>
        <translation>把文本拖到这里</translation>
    </message>
    <message>
        <source>Drop one to train on it.</source>
        <translation>拖入文本即可训练。</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>松开即可打开</translation>
    </message>
    <message>
        <source>Each axis needs two different words, such as “he” and “she”.</source>
        <translation>每条坐标轴需要两个不同的词，例如“他”和“她”。</translation>
    </message>
    <message>
        <source>Each node on the path adds to the loss by how much it doubted the correct turn. Nodes off the path are never asked.</source>
        <translation>路径上的每个节点对正确方向越没把握，带来的损失就越大。路径之外的节点完全不参与。</translation>
    </message>
    <message>
        <source>Each of the {words:,} words has an output row, and every one is scored against h. The softmax turns the scores into probabilities that add up to 1.</source>
        <translation>{words:,} 个词各有一行输出向量，每一行都要与 h 算出得分。softmax 再把得分变成总和为 1 的概率。</translation>
    </message>
    <message>
        <source>Each sentence of {name} has one word, so no word has a context. Use running text.</source>
        <translation>{name} 的每个句子都只有一个词，没有上下文可学。请使用连贯的文本。</translation>
    </message>
    <message>
        <source>Embedding Projector pair</source>
        <translation>Embedding Projector 文件对</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Engine used</source>
        <translation>所用引擎</translation>
    </message>
    <message>
        <source>English</source>
        <translation>English</translation>
    </message>
    <message>
        <source>English text</source>
        <translation>英文语料</translation>
    </message>
    <message>
        <source>Enough text for neighbours. Analogies take about 5 million words.</source>
        <translation>足以找出近邻；做类比约需 500 万词。</translation>
    </message>
    <message>
        <source>Epoch {epoch:,.1f} of {epochs:,}</source>
        <translation>第 {epoch:,.1f} / {epochs:,} 轮</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>训练轮数</translation>
    </message>
    <message>
        <source>Every run is kept. Choose the one to look at.</source>
        <translation>每次训练都会保留，请选择要查看的一次。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>导出为 CSV</translation>
    </message>
    <message>
        <source>Export the clusters</source>
        <translation>导出聚类</translation>
    </message>
    <message>
        <source>Export the neighbours</source>
        <translation>导出近邻</translation>
    </message>
    <message>
        <source>Export the vectors</source>
        <translation>导出词向量</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Fewer than two words of {name} occur {count:,} times. Lower the minimum count.</source>
        <translation>{name} 里出现 {count:,} 次及以上的词不足两个，请调低最小词频。</translation>
    </message>
    <message>
        <source>Find senses with BERT</source>
        <translation>用 BERT 分辨词义</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>First sentences</source>
        <translation>开头几句</translation>
    </message>
    <message>
        <source>Fixes every random draw: the same seed on one thread gives the same vectors.</source>
        <translation>固定所有随机抽样：单线程下，种子相同，词向量就相同。</translation>
    </message>
    <message>
        <source>Forget files</source>
        <translation>清除文件</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Forward to the next word</source>
        <translation>前往下一个词</translation>
    </message>
    <message>
        <source>Four words on each line, or two words and a rating.</source>
        <translation>每行四个词，或两个词加一个评分。</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>词频</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Full softmax</source>
        <translation>完整 softmax</translation>
    </message>
    <message>
        <source>Full softmax scores every word for each example; the others score a few. Measure what that means on this machine.</source>
        <translation>完整 softmax 对每个样本都要给所有词打分，其他几种只给少数词打分。在这台电脑上测一测差别有多大。</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>GPU, {name}</source>
        <translation>GPU，{name}</translation>
    </message>
    <message>
        <source>GROUPS BY BERT</source>
        <translation>BERT 的分组</translation>
    </message>
    <message>
        <source>Get a larger text…</source>
        <translation>获取更大的语料…</translation>
    </message>
    <message>
        <source>Getting ready to train…</source>
        <translation>正在准备训练…</translation>
    </message>
    <message>
        <source>Getting the model ready…</source>
        <translation>正在准备模型…</translation>
    </message>
    <message>
        <source>Getting {name} ready…</source>
        <translation>正在准备 {name}…</translation>
    </message>
    <message>
        <source>Give at least one file or folder to read.</source>
        <translation>请至少指定一个要读取的文件或文件夹。</translation>
    </message>
    <message>
        <source>Give the names of files. For a text in a string, use from_text.</source>
        <translation>请提供文件名。如果文本在字符串里，请使用 from_text。</translation>
    </message>
    <message>
        <source>GloVe</source>
        <translation>GloVe</translation>
    </message>
    <message>
        <source>GloVe fits counts and predicts no words. Train NNLM, CBOW or Skip-gram to ask one.</source>
        <translation>GloVe 拟合的是共现次数，不预测词。要做预测，请训练 NNLM、CBOW 或 Skip-gram。</translation>
    </message>
    <message>
        <source>GloVe has one loss only. Choose another model first.</source>
        <translation>GloVe 只有一种损失，请先选择其他模型。</translation>
    </message>
    <message>
        <source>GloVe reads the text once and only counts. Two words that stand d places apart add 1/d to their cell of a table.</source>
        <translation>GloVe 只把语料读一遍，并且只做计数。相距 d 个位置的两个词，给表中对应的格子加上 1/d。</translation>
    </message>
    <message>
        <source>GloVe text</source>
        <translation>GloVe 文本格式</translation>
    </message>
    <message>
        <source>GloVe&apos;s x_max: pairs seen together less often than this weigh less in the loss.</source>
        <translation>GloVe 的 x_max：共现次数低于此值的词对，在损失中的权重较小。</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Go back to see the vectors as they were then.</source>
        <translation>往回拖，看看词向量当时的样子。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Go to a word</source>
        <translation>跳到某个词</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>前往…</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>希腊文 (Windows-1253)</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Group {letter} · {loss}</source>
        <translation>{letter} 组 · {loss}</translation>
    </message>
    <message>
        <source>Groups are found at the last layer, by k-means.</source>
        <translation>分组由 k-means 在最后一层上得出。</translation>
    </message>
    <message>
        <source>Groups in a file…</source>
        <translation>文件中的分组…</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>希伯来文 (Windows-1255)</translation>
    </message>
    <message>
        <source>Held-out loss</source>
        <translation>留出损失</translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation>隐藏单元数</translation>
    </message>
    <message>
        <source>Hidden vector</source>
        <translation>隐藏向量</translation>
    </message>
    <message>
        <source>Hierarchical softmax</source>
        <translation>层次 softmax</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>How CBOW joins the vectors of its context words into one.</source>
        <translation>CBOW 如何把上下文各词的向量合成一个。</translation>
    </message>
    <message>
        <source>How far an example moves the weights; it then falls, except in textbook mode.</source>
        <translation>每个样本让权重移动多远；之后逐渐变小，教科书模式除外。</translation>
    </message>
    <message>
        <source>How many CPU cores train at once; only one thread repeats exactly.</source>
        <translation>同时用多少个 CPU 核心训练；只有单线程能精确复现。</translation>
    </message>
    <message>
        <source>How many neighbours UMAP keeps close: few show detail, many the overall shape.</source>
        <translation>UMAP 为每个词保留多少个近邻：少则突出细节，多则突出整体结构。</translation>
    </message>
    <message>
        <source>How many numbers stand for each word; more of them need more text.</source>
        <translation>每个词用多少个数来表示；维度越高，需要的语料越多。</translation>
    </message>
    <message>
        <source>How many of its commonest words?</source>
        <translation>读取最常见的多少个词？</translation>
    </message>
    <message>
        <source>How many random words each real word is told apart from.</source>
        <translation>每个真实的词要与多少个随机抽出的词区分开。</translation>
    </message>
    <message>
        <source>How many times training goes through the whole text.</source>
        <translation>训练时把整份语料过多少遍。</translation>
    </message>
    <message>
        <source>How many words to a side are context: few group by kind, many by topic.</source>
        <translation>每侧取多少个词作上下文：窗口小，同类的词相近；窗口大，同主题的词相近。</translation>
    </message>
    <message>
        <source>How the file stores its letters; change it if they look garbled.</source>
        <translation>文件存储文字的方式；出现乱码时请更改。</translation>
    </message>
    <message>
        <source>How tightly UMAP may pack words: 0 makes dense islands, 1 an even spread.</source>
        <translation>UMAP 可以把词排得多紧：0 会聚成密集的小岛，1 则均匀铺开。</translation>
    </message>
    <message>
        <source>IN THE BLANK</source>
        <translation>空格处的词</translation>
    </message>
    <message>
        <source>IN THE BLANK, BY BERT</source>
        <translation>BERT 填的词</translation>
    </message>
    <message>
        <source>IN THE TEXT</source>
        <translation>语料中的例句</translation>
    </message>
    <message>
        <source>Imported vectors</source>
        <translation>导入的词向量</translation>
    </message>
    <message>
        <source>Imported vectors have no text to step through. Open a text to train on.</source>
        <translation>导入的词向量没有语料，无法单步演示。请打开一份文本来训练。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Install BERT…</source>
        <translation>安装 BERT…</translation>
    </message>
    <message>
        <source>Into characters</source>
        <translation>按字切分</translation>
    </message>
    <message>
        <source>Into words</source>
        <translation>按词切分</translation>
    </message>
    <message>
        <source>Its neighbours in {name}</source>
        <translation>它在 {name} 中的近邻</translation>
    </message>
    <message>
        <source>Japanese (EUC-JP)</source>
        <translation>日文 (EUC-JP)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>日文 (Shift JIS)</translation>
    </message>
    <message>
        <source>Keep capital letters</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Keep numbers</source>
        <translation>保留数字</translation>
    </message>
    <message>
        <source>Keep this word marked on the map, with its trail.</source>
        <translation>在地图上一直标出这个词和它的轨迹。</translation>
    </message>
    <message>
        <source>Keep writing</source>
        <translation>继续写</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Known groups</source>
        <translation>已知分组</translation>
    </message>
    <message>
        <source>Korean (EUC-KR)</source>
        <translation>韩文 (EUC-KR)</translation>
    </message>
    <message>
        <source>LASSO · {count:,}</source>
        <translation>已圈选 · {count:,}</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>圈选</translation>
    </message>
    <message>
        <source>Last layer</source>
        <translation>最后一层</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Layer {layer} of {last}.</source>
        <translation>第 {layer} 层，共 {last} 层。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已略去</translation>
    </message>
    <message>
        <source>Left run</source>
        <translation>左侧训练</translation>
    </message>
    <message>
        <source>Left word</source>
        <translation>左端的词</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>课程正文</translation>
    </message>
    <message>
        <source>Lessons (*.md)</source>
        <translation>课程 (*.md)</translation>
    </message>
    <message>
        <source>Let figures such as 1859 and 3.14 be words too.</source>
        <translation>把 1859、3.14 这样的数字也当作词。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Line {line} of {name} does not hold {dim} {dim:number|numbers} as the others do. Mend or delete that line.</source>
        <translation>{name} 的第 {line} 行不像其他行那样有 {dim} 个数值，请修正或删除这一行。</translation>
    </message>
    <message>
        <source>Line {number} of {name} needs a word, a tab and the word&apos;s group.</source>
        <translation>{name} 的第 {number} 行应依次写出词、制表符和所属的组。</translation>
    </message>
    <message>
        <source>Lines of {name} that hold no question were skipped: {count}, starting at line {line}.</source>
        <translation>已跳过 {name} 中不是题目的 {count} 行，最早的是第 {line} 行。</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>Look-up</source>
        <translation>查表</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Loss curves as CSV…</source>
        <translation>损失曲线（CSV）…</translation>
    </message>
    <message>
        <source>Loss on training text</source>
        <translation>已见句子的损失</translation>
    </message>
    <message>
        <source>Loss to compare</source>
        <translation>要对比的损失</translation>
    </message>
    <message>
        <source>MODEL</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Make a new map of the words in the lasso.</source>
        <translation>用圈选的词另画一张地图。</translation>
    </message>
    <message>
        <source>Making the map…</source>
        <translation>正在绘制地图…</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Map as a picture…</source>
        <translation>地图（图片）…</translation>
    </message>
    <message>
        <source>Map every word</source>
        <translation>画出所有词</translation>
    </message>
    <message>
        <source>Map settings</source>
        <translation>地图设置</translation>
    </message>
    <message>
        <source>Map these alone</source>
        <translation>只画这些词</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>开始测量</translation>
    </message>
    <message>
        <source>Measure the cost of a step</source>
        <translation>测量单步开销</translation>
    </message>
    <message>
        <source>Microseconds per example, by vocabulary size</source>
        <translation>每个样本的耗时（微秒）随词表大小的变化</translation>
    </message>
    <message>
        <source>Minimum count</source>
        <translation>最小词频</translation>
    </message>
    <message>
        <source>Minimum distance</source>
        <translation>最小距离</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>NCE</source>
        <translation>NCE</translation>
    </message>
    <message>
        <source>NCE asks of each word whether it is the real one, allowing for Kq, how often that word is expected among the noise.</source>
        <translation>NCE 逐个判断每个词是不是真正的那个词，并扣除 Kq 的影响，即它在噪声中预计出现的次数。</translation>
    </message>
    <message>
        <source>NEIGHBOURS BY COSINE</source>
        <translation>近邻（按余弦相似度）</translation>
    </message>
    <message>
        <source>NEXT WORD</source>
        <translation>下一个词</translation>
    </message>
    <message>
        <source>NNLM</source>
        <translation>NNLM</translation>
    </message>
    <message>
        <source>NNLM joins the rows end to end, so it knows their order, and passes them through a layer of its own.</source>
        <translation>NNLM 把这几行首尾拼接，因此知道词序，然后再让它们经过自己的隐藏层。</translation>
    </message>
    <message>
        <source>NNLM predicts each word from those before it. At the start of a sentence, padding fills the window.</source>
        <translation>NNLM 用前面的词预测每一个词。在句首，窗口的空位用填充补齐。</translation>
    </message>
    <message>
        <source>NVIDIA GPU (CUDA)</source>
        <translation>NVIDIA GPU (CUDA)</translation>
    </message>
    <message>
        <source>Names that get one vector each, such as Baker Street or 孙悟空.</source>
        <translation>整体只学一个向量的名称，例如“孙悟空”或“Baker Street”。</translation>
    </message>
    <message>
        <source>Names to keep whole</source>
        <translation>不切分的名称</translation>
    </message>
    <message>
        <source>Near spellings</source>
        <translation>写法相近的词</translation>
    </message>
    <message>
        <source>Negative sampling</source>
        <translation>负采样</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>近邻</translation>
    </message>
    <message>
        <source>Neighbours as CSV…</source>
        <translation>近邻（CSV）…</translation>
    </message>
    <message>
        <source>Neighbours per word</source>
        <translation>每个词的近邻数</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Next example (↓)</source>
        <translation>下一个样本 (↓)</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Next run</source>
        <translation>下一次训练</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>下一阶段</translation>
    </message>
    <message>
        <source>No file in {name} could be read, of {count:,} tried. {reason}</source>
        <translation>{name} 里的 {count:,} 个文件都无法读取。{reason}</translation>
    </message>
    <message>
        <source>No question in {name}, of {total:,}, uses only words that have vectors here. Use a file in the text&apos;s language, or train on a larger text.</source>
        <translation>{name} 的 {total:,} 道题中，没有一道题的词全都有向量。请换用与语料同一语言的文件，或用更大的语料训练。</translation>
    </message>
    <message>
        <source>No sentence has two words of the vocabulary, so no word has a context. Lower the minimum count.</source>
        <translation>没有一个句子含有词表中的两个词，所以任何词都没有上下文。请调低最小词频。</translation>
    </message>
    <message>
        <source>No shortcuts: one example a step in text order, to check by hand or by tutorial.</source>
        <translation>不走捷径：按语料顺序每步只用一个样本，便于手算或对照教程验证。</translation>
    </message>
    <message>
        <source>No text</source>
        <translation>暂无语料</translation>
    </message>
    <message>
        <source>No ticked run has this loss.</source>
        <translation>勾选的训练都没有这种损失。</translation>
    </message>
    <message>
        <source>Noise words</source>
        <translation>噪声词数</translation>
    </message>
    <message>
        <source>None of the words in that file is among these vectors.</source>
        <translation>该文件中的词都不在这些词向量里。</translation>
    </message>
    <message>
        <source>Not in the vocabulary: {words}</source>
        <translation>不在词表中：{words}</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>无需下载</translation>
    </message>
    <message>
        <source>Not trained yet</source>
        <translation>尚未训练</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>NumPy archive</source>
        <translation>NumPy 存档</translation>
    </message>
    <message>
        <source>Number of groups</source>
        <translation>组数</translation>
    </message>
    <message>
        <source>ONE STATIC VECTOR</source>
        <translation>唯一的静态向量</translation>
    </message>
    <message>
        <source>OR TRY A SAMPLE</source>
        <translation>或者试试示例语料</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>目标函数</translation>
    </message>
    <message>
        <source>Of E, only the rows that were looked up move. All of H and d move too, as does any bias of a row of U. Step again to see the loss fall further.</source>
        <translation>E 只改动查到的那几行。H 和 d 全部改动，U 中各行若有偏置也一并改动。再走一步，损失会继续下降。</translation>
    </message>
    <message>
        <source>Of E, only the rows that were looked up move; of U, only those that were scored. Step again to see the loss fall further.</source>
        <translation>E 只改动查到的那几行；U 只改动参与打分的那些行。再走一步，损失会继续下降。</translation>
    </message>
    <message>
        <source>Of E, only the rows that were looked up move; of U, those that were scored, with their biases. Step again to see the loss fall further.</source>
        <translation>E 只改动查到的那几行；U 改动参与打分的那些行及其偏置。再走一步，损失会继续下降。</translation>
    </message>
    <message>
        <source>Of {distinct:,} different {distinct:word|words}, {kept:,} {kept:is|are} common enough to get a vector: they are the vocabulary.</source>
        <translation>{distinct:,} 个不同的词中，有 {kept:,} 个足够常见，能得到词向量，它们就是词表。</translation>
    </message>
    <message>
        <source>On training text</source>
        <translation>用已见句子评分</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>每行一个</translation>
    </message>
    <message>
        <source>One row of each table moves, with its bias, so that the guess comes nearer. Step again to see the loss fall further.</source>
        <translation>两张表各有一行连同偏置一起改动，让估计值更接近目标。再走一步，损失会继续下降。</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Only like losses share a plot.</source>
        <translation>只有可比的损失才画在同一张图上。</translation>
    </message>
    <message>
        <source>Only the target and a few random noise words are scored. Each gets its own yes-or-no question: is this the real word?</source>
        <translation>只给目标词和几个随机的噪声词打分。每个词各答一道是非题：这是真正的那个词吗？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open BERT&apos;s input table</source>
        <translation>打开 BERT 的输入表</translation>
    </message>
    <message>
        <source>Open a file with a word and its group on each line</source>
        <translation>打开每行写有一个词及其分组的文件</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Open a folder of texts</source>
        <translation>打开存放文本的文件夹</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>打开课程文件…</translation>
    </message>
    <message>
        <source>Open a text for BERT to read.</source>
        <translation>请先打开一份语料，供 BERT 阅读。</translation>
    </message>
    <message>
        <source>Open its input table</source>
        <translation>打开输入表</translation>
    </message>
    <message>
        <source>Open one vector file at a time, or the two files of a Projector pair.</source>
        <translation>一次只能打开一个词向量文件，或 Projector 的一对文件。</translation>
    </message>
    <message>
        <source>Open part of a vector file</source>
        <translation>打开词向量文件的一部分</translation>
    </message>
    <message>
        <source>Open part of a vector file…</source>
        <translation>打开词向量文件的一部分…</translation>
    </message>
    <message>
        <source>Open texts, vectors, a project or a lesson</source>
        <translation>打开文本、词向量、项目或课程</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Other ({name})</source>
        <translation>其他（{name}）</translation>
    </message>
    <message>
        <source>Output rows belong to the tree&apos;s inner nodes, and each decides left or right. A word&apos;s probability is the product along its path. Common words have short paths.</source>
        <translation>输出向量属于树的内部节点，每个节点决定向左还是向右。一个词的概率是沿途各概率的乘积。高频词的路径短。</translation>
    </message>
    <message>
        <source>Over 15 seconds</source>
        <translation>放慢到 15 秒</translation>
    </message>
    <message>
        <source>Over 3 seconds</source>
        <translation>放慢到 3 秒</translation>
    </message>
    <message>
        <source>Over a minute</source>
        <translation>放慢到 1 分钟</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>PCA</translation>
    </message>
    <message>
        <source>PICK UP AGAIN</source>
        <translation>接着上次继续</translation>
    </message>
    <message>
        <source>PINNED</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>训练节奏</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Paste or type a text</source>
        <translation>粘贴或输入文本</translation>
    </message>
    <message>
        <source>Paste text</source>
        <translation>粘贴文本</translation>
    </message>
    <message>
        <source>Paste text…</source>
        <translation>粘贴文本…</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation>暂停或继续</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Pin or unpin the word</source>
        <translation>固定或取消固定这个词</translation>
    </message>
    <message>
        <source>Pinned words</source>
        <translation>固定的词</translation>
    </message>
    <message>
        <source>Place words between two pairs of opposites.</source>
        <translation>用两对反义词作坐标轴来摆放各个词。</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>池化方式</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>预测结果</translation>
    </message>
    <message>
        <source>Presentation mode</source>
        <translation>演示模式</translation>
    </message>
    <message>
        <source>Press → or Space. Enter steps again at any stage.</source>
        <translation>按 → 或空格键。在任何阶段按回车键，都会再走一步。</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Previous example (↑)</source>
        <translation>上一个样本 (↑)</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Previous run</source>
        <translation>上一次训练</translation>
    </message>
    <message>
        <source>Previous stage (←)</source>
        <translation>上一阶段 (←)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Progress through the lesson</source>
        <translation>课程进度</translation>
    </message>
    <message>
        <source>Project with the whole text inside</source>
        <translation>内含完整语料的项目</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影方式</translation>
    </message>
    <message>
        <source>Prose in any language, or a sentence on each line.</source>
        <translation>任何语言的文章都可以，也可以每行一句。已用空格分好的词会保持原样。</translation>
    </message>
    <message>
        <source>Public domain in the USA</source>
        <translation>在美国属于公有领域</translation>
    </message>
    <message>
        <source>Python Software Foundation License</source>
        <translation>Python 软件基金会许可证</translation>
    </message>
    <message>
        <source>Qt cannot start ({reason}). Start with `python run.py`, which names the libraries that this system lacks.</source>
        <translation>Qt 无法启动（{reason}）。请用 `python run.py` 启动，它会列出系统缺少的库。</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Raise the learning rate to see larger changes.</source>
        <translation>调高学习率，可以看到更明显的变化。</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Rate of this step</source>
        <translation>这一步的学习率</translation>
    </message>
    <message>
        <source>Read and train</source>
        <translation>读取并训练</translation>
    </message>
    <message>
        <source>Read from 1 to {most:,} sentences.</source>
        <translation>读取的句子数必须在 1 到 {most:,} 之间。</translation>
    </message>
    <message>
        <source>Read more</source>
        <translation>多读一些</translation>
    </message>
    <message>
        <source>Read this way</source>
        <translation>按此方式读取</translation>
    </message>
    <message>
        <source>Reading the sentences that hold “{word}”…</source>
        <translation>正在阅读含有“{word}”的句子…</translation>
    </message>
    <message>
        <source>Reading {name}…</source>
        <translation>正在读取 {name}…</translation>
    </message>
    <message>
        <source>Real texts and tests</source>
        <translation>真实语料与测试集</translation>
    </message>
    <message>
        <source>Real texts and tests…</source>
        <translation>真实语料与测试集…</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove this run</source>
        <translation>移除这次训练</translation>
    </message>
    <message>
        <source>Removed {names}.</source>
        <translation>已移除 {names}。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Repeats of a word were left out, keeping its first: {count:,}, like “{word}”.</source>
        <translation>已略去 {count:,} 处重复的词，只保留第一次出现的，例如“{word}”。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Replay on the map</source>
        <translation>在地图上回放</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>Reset the map</source>
        <translation>重置地图</translation>
    </message>
    <message>
        <source>Reset {setting}</source>
        <translation>重置{setting}</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Right run</source>
        <translation>右侧训练</translation>
    </message>
    <message>
        <source>Right word</source>
        <translation>右端的词</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Run shown</source>
        <translation>当前显示的训练</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>训练记录</translation>
    </message>
    <message>
        <source>Runs in one group are scored on the same windows of the same text, so their held-out losses compare. Losses in different groups do not.</source>
        <translation>同一组的训练在同一份语料的相同窗口上评分，因此留出损失可以相互比较；不同组之间则不能比。</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Sampled softmax</source>
        <translation>采样 softmax</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>示例语料</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Save project as…</source>
        <translation>项目另存为…</translation>
    </message>
    <message>
        <source>Save the project, with the whole text inside</source>
        <translation>保存项目（内含完整语料）</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>已保存“{name}”。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Score with a file…</source>
        <translation>用文件评测…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>评测</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search for a word</source>
        <translation>搜索词语</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>See the publisher&apos;s terms, and cite the paper</source>
        <translation>请查阅发布方的条款，并引用原论文</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Select a run to see its plot.</source>
        <translation>选中某次训练即可看到它的图。</translation>
    </message>
    <message>
        <source>Select, pin or lasso the words whose neighbours you want.</source>
        <translation>请先选中、固定或圈选要导出近邻的词。</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>词义</translation>
    </message>
    <message>
        <source>Senses are found for one word at a time.</source>
        <translation>一次只能分辨一个词的词义。</translation>
    </message>
    <message>
        <source>Senses map</source>
        <translation>词义地图</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>例句</translation>
    </message>
    <message>
        <source>Sentences by group</source>
        <translation>各组的句子</translation>
    </message>
    <message>
        <source>Show the log and kept runs</source>
        <translation>查看日志和自动保留的训练</translation>
    </message>
    <message>
        <source>Show the whole map</source>
        <translation>显示整张地图</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>Similarity test</source>
        <translation>相似度测试</translation>
    </message>
    <message>
        <source>Simplified Chinese (GBK)</source>
        <translation>简体中文 (GBK)</translation>
    </message>
    <message>
        <source>Skip-gram</source>
        <translation>Skip-gram</translation>
    </message>
    <message>
        <source>Skip-gram has nothing to combine: h is a copy of the middle word&apos;s row.</source>
        <translation>Skip-gram 没有什么需要合并：h 就是中心词那一行的副本。</translation>
    </message>
    <message>
        <source>Skip-gram predicts each word in the window from the one in the middle. A step takes one pair, and this window makes {pairs}.</source>
        <translation>Skip-gram 用中心词预测窗口里的每个词。每一步只取一个词对，这个窗口共产生 {pairs} 对。</translation>
    </message>
    <message>
        <source>Skipped: {reason}</source>
        <translation>已跳过：{reason}</translation>
    </message>
    <message>
        <source>Slow a short run down to talk over it. The result is the same.</source>
        <translation>放慢较短的训练，方便边看边讲；结果不变。</translation>
    </message>
    <message>
        <source>Small world (Chinese, synthetic)</source>
        <translation>小世界（中文，合成）</translation>
    </message>
    <message>
        <source>Small world (English, synthetic)</source>
        <translation>小世界（英文，合成）</translation>
    </message>
    <message>
        <source>Some text was left out…</source>
        <translation>部分文本已略去…</translation>
    </message>
    <message>
        <source>Something unexpected went wrong ({kind}). Your runs are still here. To report it, copy the details.</source>
        <translation>发生了意外错误（{kind}），训练记录都还在。如需反馈，请复制详细信息。</translation>
    </message>
    <message>
        <source>Source: {source}
Licence: {licence}</source>
        <translation>来源：{source}
许可：{licence}</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分词</translation>
    </message>
    <message>
        <source>Start a new run. Earlier runs are kept.</source>
        <translation>开始一次新的训练，之前的训练都会保留。</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>从头再来</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Static neighbours</source>
        <translation>静态向量的近邻</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Step again</source>
        <translation>再走一步</translation>
    </message>
    <message>
        <source>Step cost</source>
        <translation>单步开销</translation>
    </message>
    <message>
        <source>Steps change only a copy of the weights. Discard it.</source>
        <translation>单步只改动权重的副本；点击即可丢弃副本。</translation>
    </message>
    <message>
        <source>Steps made: {count}. Start over</source>
        <translation>已走 {count} 步，从头再来</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop words</source>
        <translation>停用词</translation>
    </message>
    <message>
        <source>Stopped at epoch {epoch:,.1f} of {epochs:,}</source>
        <translation>在第 {epoch:,.1f} / {epochs:,} 轮停止</translation>
    </message>
    <message>
        <source>Subsampling</source>
        <translation>下采样</translation>
    </message>
    <message>
        <source>Subsampling skips nearly every word. Raise it, or set it to 0.</source>
        <translation>下采样几乎跳过了所有的词。请调高它，或设为 0。</translation>
    </message>
    <message>
        <source>Subtract the mean vector, so that what all words share does not hide the rest.</source>
        <translation>减去均值向量，以免所有词共有的成分掩盖彼此的差别。</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>TRY</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Take the first lesson</source>
        <translation>开始第一课</translation>
    </message>
    <message>
        <source>Tell Rose from rose, at the price of fewer examples of each.</source>
        <translation>把 Rose 和 rose 当作两个词，代价是各自的样本变少。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Textbook mode</source>
        <translation>教科书模式</translation>
    </message>
    <message>
        <source>Thai (Windows-874)</source>
        <translation>泰文 (Windows-874)</translation>
    </message>
    <message>
        <source>That text has no words. Type or paste a few sentences.</source>
        <translation>这段文本里没有词，请输入或粘贴几句话。</translation>
    </message>
    <message>
        <source>The cat drinks milk.
The dog drinks water.</source>
        <translation>小猫 喜欢 喝 牛奶
小狗 喜欢 喝 清水</translation>
    </message>
    <message>
        <source>The commonest words are mapped; rare ones have had few examples to learn from.</source>
        <translation>地图只画最常见的词；低频词可供学习的样本太少。</translation>
    </message>
    <message>
        <source>The cosine of {a} and {b} is {cosine:.2f}.</source>
        <translation>“{a}”与“{b}”的余弦相似度为 {cosine:.2f}。</translation>
    </message>
    <message>
        <source>The download from {site} failed. Fetch {url} in some other way, and drop that file on the window.</source>
        <translation>从 {site} 下载失败。请用其他方式获取 {url}，再把文件拖入窗口。</translation>
    </message>
    <message>
        <source>The download from {site} failed. Fetch {url} in some other way, unpack it, and drop {member} on the window.</source>
        <translation>从 {site} 下载失败。请用其他方式获取 {url}，解压后把 {member} 拖入窗口。</translation>
    </message>
    <message>
        <source>The encoding of {name} is unclear, so the file may be damaged. Choose its encoding, such as utf-8, gb18030 or big5.</source>
        <translation>无法确定 {name} 的编码，文件可能已损坏。请指定编码，例如 utf-8、gb18030 或 big5。</translation>
    </message>
    <message>
        <source>The ending of {name} names no vector format. Use one of {endings}.</source>
        <translation>{name} 的扩展名不对应任何词向量格式，请使用以下之一：{endings}。</translation>
    </message>
    <message>
        <source>The file is cut off: its last vector is not whole and was left out.</source>
        <translation>文件不完整，最后一个向量有残缺，已略去。</translation>
    </message>
    <message>
        <source>The format must be one of {formats}, not {format}.</source>
        <translation>格式必须是 {formats} 之一，不能是 {format}。</translation>
    </message>
    <message>
        <source>The header of {name} counts {declared:,} {declared:word|words}, but the file holds {rows:,}.</source>
        <translation>{name} 的文件头写着 {declared:,} 个词，实际却有 {rows:,} 个。</translation>
    </message>
    <message>
        <source>The input: only the word and its position.</source>
        <translation>输入层：只有词本身和它的位置。</translation>
    </message>
    <message>
        <source>The learning rate of {lr:g} is too high: each step overshot, and the loss ran away. The last good vectors are kept. Train again with a lower rate, or the suggested one.</source>
        <translation>学习率 {lr:g} 太高，每一步都迈过了头，损失发散了。发散前的词向量已保留。请调低学习率或使用建议值，再训练一次。</translation>
    </message>
    <message>
        <source>The less probability the target got, the higher the loss. The errors say what to do: raise the target&apos;s score, and lower each of the others.</source>
        <translation>目标词得到的概率越小，损失越大。误差指明了方向：提高目标词的得分，降低其他每个词的得分。</translation>
    </message>
    <message>
        <source>The limit must be one word or more, not {limit}.</source>
        <translation>词数上限至少为 1，不能是 {limit}。</translation>
    </message>
    <message>
        <source>The loss adds up the doubt about the target and the belief in each noise word. The errors raise the target&apos;s score and lower those of the noise.</source>
        <translation>损失由两部分相加：对目标词的怀疑，以及对每个噪声词的轻信。误差会提高目标词的得分，降低噪声词的得分。</translation>
    </message>
    <message>
        <source>The loss is the squared gap between the guess and the log count, weighted.</source>
        <translation>损失是估计值与计数的对数之差的平方，再乘以权重。</translation>
    </message>
    <message>
        <source>The map appears here as the vectors are trained.</source>
        <translation>开始训练后，地图会出现在这里。</translation>
    </message>
    <message>
        <source>The map could not be made.</source>
        <translation>未能生成地图。</translation>
    </message>
    <message>
        <source>The map keeps {kept} of its {of} true {of:neighbour|neighbours} nearest.</source>
        <translation>{of} 个真实近邻中，{kept} 个在地图上也最近。</translation>
    </message>
    <message>
        <source>The map was made without this word, so it stands among its neighbours there.</source>
        <translation>绘制地图时没有用到这个词，所以把它放在了近邻之间。</translation>
    </message>
    <message>
        <source>The mean of −log p(word) on sentences kept out of training. Below the dashed line, context tells the model more than word frequency alone.</source>
        <translation>在未参加训练的句子上，−log p(词) 的平均值。低于虚线，说明上下文比单看词频提供了更多信息。</translation>
    </message>
    <message>
        <source>The mean of −log p(word). This text is too small to spare any sentences, so the model is scored on what it has seen, and a low loss may be mere memory.</source>
        <translation>−log p(词) 的平均值。这份语料太小，留不出句子，只能用模型见过的内容评分，损失低也可能只是死记硬背。</translation>
    </message>
    <message>
        <source>The mean of −log p(word); lower is better. Each group&apos;s best is marked.</source>
        <translation>−log p(词) 的平均值，越低越好。每组最好的一项已标出。</translation>
    </message>
    <message>
        <source>The model sees: {words}</source>
        <translation>模型看到的是：{words}</translation>
    </message>
    <message>
        <source>The output&apos;s name must end in one of {ends}.</source>
        <translation>输出文件的扩展名必须是以下之一：{ends}。</translation>
    </message>
    <message>
        <source>The query&apos;s own words are left out of this list.</source>
        <translation>列表中不含查询本身用到的词。</translation>
    </message>
    <message>
        <source>The replay keeps only the {count:,} commonest words. Move it to the end to see “{word}”.</source>
        <translation>回放只保留最常见的 {count:,} 个词。把时间轴拖到末尾，才能看到“{word}”。</translation>
    </message>
    <message>
        <source>The right map is turned to match the left. Click a word on either.</source>
        <translation>右图已旋转到与左图对齐。点击任一侧的词试试。</translation>
    </message>
    <message>
        <source>The saved maps are damaged: they do not fit their vectors.</source>
        <translation>保存的地图已损坏，与词向量对不上。</translation>
    </message>
    <message>
        <source>The saved text is damaged. Open the original text again.</source>
        <translation>保存的语料已损坏，请重新打开原始文本。</translation>
    </message>
    <message>
        <source>The share of the questions that count. Scores compare only at like shares.</source>
        <translation>计入得分的题目比例。比例相近时，得分才可比。</translation>
    </message>
    <message>
        <source>The softmax runs over the target and a few noise words alone, allowing for Kq, how often each word is expected among the noise.</source>
        <translation>只在目标词和几个噪声词上做 softmax，并扣除 Kq 的影响，即每个词在噪声中预计出现的次数。</translation>
    </message>
    <message>
        <source>The softmax variant: how a guess is scored without visiting every word.</source>
        <translation>softmax 的变体：不遍历整个词表，如何给预测打分。</translation>
    </message>
    <message>
        <source>The vector of “{word}” is all zeros, so it has no neighbours.</source>
        <translation>“{word}”的向量全为零，因此没有近邻。</translation>
    </message>
    <message>
        <source>The width of the tanh layer between NNLM&apos;s word vectors and its prediction.</source>
        <translation>NNLM 的词向量与输出之间那个 tanh 层的宽度。</translation>
    </message>
    <message>
        <source>The window cannot open: the display does not answer, or a system library that `python run.py` would name is missing. The command line needs neither: see vecstudio --help.</source>
        <translation>无法打开窗口：显示服务没有响应，或缺少系统库（`python run.py` 会列出）。命令行不需要这两者，用法见 vecstudio --help。</translation>
    </message>
    <message>
        <source>The word in the middle predicts each word on either side.</source>
        <translation>用中心词预测两侧的每个词。</translation>
    </message>
    <message>
        <source>The word&apos;s row of E meets the context&apos;s row of U. Their dot product, plus a bias for each, is the guess. There is no softmax, and no other word takes part.</source>
        <translation>中心词取 E 的一行，上下文词取 U 的一行，两者的点积再加上各自的偏置，就是估计值。这里没有 softmax，也不涉及其他词。</translation>
    </message>
    <message>
        <source>The words before, in order, predict the next word.</source>
        <translation>按顺序用前面的词预测下一个词。</translation>
    </message>
    <message>
        <source>The words on either side predict the one in the middle.</source>
        <translation>用两侧的词预测中心词。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>There are no runs yet. Drop a text first.</source>
        <translation>还没有训练记录，请先拖入一份文本。</translation>
    </message>
    <message>
        <source>There are no words to map.</source>
        <translation>没有可以画在地图上的词。</translation>
    </message>
    <message>
        <source>There is no command or file {name}. Try {commands}.</source>
        <translation>没有名为 {name} 的命令或文件，可以试试：{commands}。</translation>
    </message>
    <message>
        <source>There is no display to open the window on. Use the command line instead: vecstudio train TEXT -o OUT.vecstudio, or see vecstudio --help.</source>
        <translation>没有可用来显示窗口的屏幕。请改用命令行：vecstudio train TEXT -o OUT.vecstudio，或查看 vecstudio --help。</translation>
    </message>
    <message>
        <source>There is no encoding called {name}. Try utf-8, gb18030, big5 or cp1252.</source>
        <translation>没有名为 {name} 的编码，可以试试 utf-8、gb18030、big5 或 cp1252。</translation>
    </message>
    <message>
        <source>There is no file {name}. Check its name and folder.</source>
        <translation>找不到文件 {name}，请检查文件名和所在文件夹。</translation>
    </message>
    <message>
        <source>There is no run {name}. Choose from {runs}.</source>
        <translation>没有名为 {name} 的训练，可选的有：{runs}。</translation>
    </message>
    <message>
        <source>There is no text to train on. Drop one first.</source>
        <translation>还没有可训练的语料，请先拖入一份文本。</translation>
    </message>
    <message>
        <source>There is not enough memory for this. Try something smaller.</source>
        <translation>内存不足，请换小一些的试试。</translation>
    </message>
    <message>
        <source>These are the counts over the whole text. A step of GloVe takes one cell that is not empty, and tries to predict its logarithm.</source>
        <translation>这是整份语料的共现计数。GloVe 每一步取一个非空的格子，尝试预测它的对数。</translation>
    </message>
    <message>
        <source>These settings need about {needed:.1f} GB of memory, and {free:.1f} GB are free. Use fewer dimensions or a higher minimum count.</source>
        <translation>这组设置约需 {needed:.1f} GB 内存，而可用的只有 {free:.1f} GB。请降低维度或调高最小词频。</translation>
    </message>
    <message>
        <source>These steps overshoot, and the weights have run away. Lower the rate.</source>
        <translation>步子太大，权重已经发散，请调低学习率。</translation>
    </message>
    <message>
        <source>These vectors hold values that are not numbers, so they were not saved.</source>
        <translation>这些词向量含有非数值，因此没有保存。</translation>
    </message>
    <message>
        <source>These words cancel out, which leaves no direction to search in.</source>
        <translation>这些词相互抵消了，没有可供搜索的方向。</translation>
    </message>
    <message>
        <source>They take more than {size:g} GB.</source>
        <translation>它们占用的空间超过了 {size:g} GB。</translation>
    </message>
    <message>
        <source>This computer has an NVIDIA card, but its torch is a CPU build. To use the card, install a CUDA build with the command given at pytorch.org/get-started.</source>
        <translation>这台电脑有 NVIDIA 显卡，但安装的 torch 是 CPU 版。要使用显卡，请按 pytorch.org/get-started 给出的命令安装 CUDA 版。</translation>
    </message>
    <message>
        <source>This computer has no {device} device that torch can use. Set the device to auto or cpu.</source>
        <translation>这台电脑没有 torch 可用的 {device} 设备，请把设备设为“自动”或 CPU。</translation>
    </message>
    <message>
        <source>This is the start of a long text. All of it will be read.</source>
        <translation>文本较长，这里只显示开头，读取时会用全文。</translation>
    </message>
    <message>
        <source>This run has been trained already. Make a new one to train again.</source>
        <translation>这次训练已经进行过了，要再训练请新建一次。</translation>
    </message>
    <message>
        <source>This run&apos;s weights</source>
        <translation>本次训练的权重</translation>
    </message>
    <message>
        <source>This step overshot, and the loss rose. Lower the rate and the same step will help.</source>
        <translation>这一步迈过了头，损失反而上升。调低学习率，同样的一步就能让损失下降。</translation>
    </message>
    <message>
        <source>This text shows how training works, but good neighbours take 50,000 words or more.</source>
        <translation>这份语料可以演示训练过程；要得到好的近邻，至少需要 5 万词。</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Time spent training and scoring, without pacing or compiling.</source>
        <translation>训练和评分所用的时间，不含放慢和编译的时间。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>To fetch</source>
        <translation>下载量</translation>
    </message>
    <message>
        <source>To fit in memory, GloVe leaves out the pairs whose count is under {count:.2g}.</source>
        <translation>为了节省内存，GloVe 略去了共现次数低于 {count:.2g} 的词对。</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Top word</source>
        <translation>上端的词</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>繁体中文 (Big5)</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Train NNLM, CBOW or Skip-gram on a text to ask it questions.</source>
        <translation>先用语料训练 NNLM、CBOW 或 Skip-gram，再来向它提问。</translation>
    </message>
    <message>
        <source>Train a second run, or drop another text, to compare the two.</source>
        <translation>再训练一次，或拖入另一份文本，就可以并排对比。</translation>
    </message>
    <message>
        <source>Train all 15 pairs</source>
        <translation>训练全部 15 种组合</translation>
    </message>
    <message>
        <source>Train every objective</source>
        <translation>训练所有目标函数</translation>
    </message>
    <message>
        <source>Train or open vectors that hold this word, to compare.</source>
        <translation>训练或打开含有这个词的词向量，即可对比。</translation>
    </message>
    <message>
        <source>Train several</source>
        <translation>批量训练</translation>
    </message>
    <message>
        <source>Train · about {time}</source>
        <translation>训练 · 约 {time}</translation>
    </message>
    <message>
        <source>Trained in {time}</source>
        <translation>训练用时 {time}</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>训练设备</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>Training ran out of memory. Use fewer dimensions, a higher minimum count, or another device.</source>
        <translation>训练时内存不足。请降低维度、调高最小词频，或换一个设备。</translation>
    </message>
    <message>
        <source>Tried on the first {words:,} {words:word|words}, {distinct:,} of them different.</source>
        <translation>试读了前 {words:,} 个词，其中不同的词有 {distinct:,} 个。</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>土耳其文 (Windows-1254)</translation>
    </message>
    <message>
        <source>Two meanings of “bank” (English, synthetic)</source>
        <translation>“bank”的两种含义（英文，合成）</translation>
    </message>
    <message>
        <source>Two meanings of “苹果” (Chinese, synthetic)</source>
        <translation>“苹果”的两种含义（中文，合成）</translation>
    </message>
    <message>
        <source>Two words&apos; vectors predict the log of how often they are seen together.</source>
        <translation>用两个词的向量预测它们共现次数的对数。</translation>
    </message>
    <message>
        <source>Type _ for a word, and CBOW fills it in.</source>
        <translation>用 _ 代替一个词，CBOW 会把它填上。</translation>
    </message>
    <message>
        <source>Type a word above, or click one on the map.</source>
        <translation>在上方输入一个词，或点击地图上的词。</translation>
    </message>
    <message>
        <source>Type a word to see its surroundings.</source>
        <translation>输入一个词，看看它周围会出现什么。</translation>
    </message>
    <message>
        <source>Type a word, or a sum such as king - man + woman.</source>
        <translation>请输入一个词，或“国王 - 男人 + 女人”这样的算式。</translation>
    </message>
    <message>
        <source>UMAP</source>
        <translation>UMAP</translation>
    </message>
    <message>
        <source>UMAP bends directions: choose Axes to compare the arrows</source>
        <translation>UMAP 会扭曲方向，要比较箭头请选“坐标轴”</translation>
    </message>
    <message>
        <source>UMAP is getting ready</source>
        <translation>UMAP 正在准备</translation>
    </message>
    <message>
        <source>UMAP keeps neighbours together; PCA keeps the two directions that vary most.</source>
        <translation>UMAP 让近邻聚在一起；PCA 保留方差最大的两个方向。</translation>
    </message>
    <message>
        <source>UMAP stopped before the map was made, perhaps for want of memory. Map fewer words, or use PCA.</source>
        <translation>地图还没画完 UMAP 就中止了，可能是内存不足。请减少地图上的词数，或改用 PCA。</translation>
    </message>
    <message>
        <source>Under each node is what lies down its other branch.</source>
        <translation>每个节点下方写的是另一条分支里的内容。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Unicode (UTF-16)</source>
        <translation>Unicode (UTF-16)</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>Unicode (UTF-8)</translation>
    </message>
    <message>
        <source>Unpin all</source>
        <translation>全部取消固定</translation>
    </message>
    <message>
        <source>Unsaved runs on {texts} ({runs}) · {when}</source>
        <translation>{texts} 上未保存的训练（{runs} 次）· {when}</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Untrained weights</source>
        <translation>未训练的权重</translation>
    </message>
    <message>
        <source>Untrained weights follow the model and settings that are chosen now.</source>
        <translation>未训练的权重取决于当前所选的模型和设置。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>VecStudio ended suddenly, but it had kept your work. {work}</source>
        <translation>VecStudio 上次意外退出，但你的工作已自动保留。{work}</translation>
    </message>
    <message>
        <source>VecStudio {version} trains word vectors on your own text. It is free software under the MIT licence.</source>
        <translation>VecStudio {version} 用你自己的文本训练词向量。它是采用 MIT 许可证的自由软件。</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>词向量</translation>
    </message>
    <message>
        <source>Vectors…</source>
        <translation>词向量…</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>词表大小</translation>
    </message>
    <message>
        <source>Watch its words learn their vectors, then explore them on a map.</source>
        <translation>看每个词如何学到自己的向量，再到地图上探索它们。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Western (Mac Roman)</source>
        <translation>西欧 (Mac Roman)</translation>
    </message>
    <message>
        <source>Western (Windows-1252)</source>
        <translation>西欧 (Windows-1252)</translation>
    </message>
    <message>
        <source>What gets a vector: each word, each character, or whatever spaces part.</source>
        <translation>以什么为单位学习向量：词、字，还是空格隔开的片段。</translation>
    </message>
    <message>
        <source>What is predicted from what: the next word, the middle word or its surroundings.</source>
        <translation>用什么预测什么：下一个词、中心词，还是周围的词。</translation>
    </message>
    <message>
        <source>What the colours of the map stand for.</source>
        <translation>地图上的颜色代表什么。</translation>
    </message>
    <message>
        <source>What training makes smaller, as a mean per example. Each objective has a loss of its own, so these numbers do not compare between objectives.</source>
        <translation>训练要减小的量，按样本取平均。每种目标函数各有各的损失，所以这些数值不能跨目标函数比较。</translation>
    </message>
    <message>
        <source>Where to train; auto takes a GPU when that is faster for the job.</source>
        <translation>在哪里训练；选“自动”时，GPU 更快就用 GPU。</translation>
    </message>
    <message>
        <source>Why there is no answer</source>
        <translation>没有结果的原因</translation>
    </message>
    <message>
        <source>Wikipedia&apos;s licences (GFDL, CC BY-SA)</source>
        <translation>维基百科的许可协议（GFDL、CC BY-SA）</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>With {words:,} words, full softmax costs {times:,.0f} times as much as negative sampling. Measured for {model} in {dim} {dim:dimension|dimensions}, on the torch engine and one CPU thread.</source>
        <translation>词表有 {words:,} 个词时，完整 softmax 的开销是负采样的 {times:,.0f} 倍。测量条件：{model}，{dim} 维，torch 引擎，CPU 单线程。</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>Word to find senses of</source>
        <translation>要分辨词义的词</translation>
    </message>
    <message>
        <source>Word vectors from {name}</source>
        <translation>{name} 的词向量</translation>
    </message>
    <message>
        <source>Word {rank:,} of {words:,}</source>
        <translation>第 {rank:,} 个词，共 {words:,} 个</translation>
    </message>
    <message>
        <source>Words as read</source>
        <translation>分词结果</translation>
    </message>
    <message>
        <source>Words as read…</source>
        <translation>分词结果…</translation>
    </message>
    <message>
        <source>Words commoner than this share of the text are often skipped; 0 skips none.</source>
        <translation>在语料中占比超过此值的词常会被跳过；设为 0 则不跳过。</translation>
    </message>
    <message>
        <source>Words cut off inside a character, or damaged, show � there: {count:,}, like “{word}”.</source>
        <translation>有 {count:,} 个词在字符中间被截断或已损坏，相应位置显示为 �，例如“{word}”。</translation>
    </message>
    <message>
        <source>Words in the lasso</source>
        <translation>圈选的词</translation>
    </message>
    <message>
        <source>Words on the map</source>
        <translation>地图上的词数</translation>
    </message>
    <message>
        <source>Words seen fewer times than this are left out of the vocabulary.</source>
        <translation>出现次数少于此值的词不进入词表。</translation>
    </message>
    <message>
        <source>Words struck out are too rare to be in the vocabulary.</source>
        <translation>划掉的词出现太少，不在词表中。</translation>
    </message>
    <message>
        <source>Words to leave out, so that the windows reach past them.</source>
        <translation>要去掉的词，窗口会越过它们。</translation>
    </message>
    <message>
        <source>Words to predict from</source>
        <translation>用来预测的词</translation>
    </message>
    <message>
        <source>Words whose vectors are all zeros have no neighbours: {count:,}, like “{word}”.</source>
        <translation>有 {count:,} 个词的向量全为零，因此没有近邻，例如“{word}”。</translation>
    </message>
    <message>
        <source>Words whose vectors hold NaN or infinity were left out: {count:,}, like “{word}”.</source>
        <translation>已略去 {count:,} 个向量含 NaN 或无穷大的词，例如“{word}”。</translation>
    </message>
    <message>
        <source>Words/s</source>
        <translation>词/秒</translation>
    </message>
    <message>
        <source>Working through the text…</source>
        <translation>正在处理语料…</translation>
    </message>
    <message>
        <source>Write each action as name = value, such as tab = &quot;map&quot;, with straight quotes. ({reason})</source>
        <translation>每个动作请写成“名称 = 值”，例如 tab = &quot;map&quot;，引号要用英文直引号。（{reason}）</translation>
    </message>
    <message>
        <source>Write this as {action} = {example}.</source>
        <translation>请写成 {action} = {example}。</translation>
    </message>
    <message>
        <source>Your runs cannot be kept automatically, so save them. {why}</source>
        <translation>无法自动保留训练记录，请手动保存。{why}</translation>
    </message>
    <message>
        <source>Your runs could not be kept automatically. Save them as a project?</source>
        <translation>无法自动保留训练记录。要保存为项目吗？</translation>
    </message>
    <message>
        <source>Zoom to a cluster.</source>
        <translation>放大到某个聚类。</translation>
    </message>
    <message>
        <source>adds</source>
        <translation>计数增加</translation>
    </message>
    <message>
        <source>after</source>
        <translation>更新后</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>另有 {count} 个</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>before</source>
        <translation>更新前</translation>
    </message>
    <message>
        <source>by epoch</source>
        <translation>按轮数</translation>
    </message>
    <message>
        <source>by seconds</source>
        <translation>按秒数</translation>
    </message>
    <message>
        <source>chance of left</source>
        <translation>向左的概率</translation>
    </message>
    <message>
        <source>context</source>
        <translation>上下文词</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>已发散</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>epoch {epoch:,.1f} of {epochs:,}</source>
        <translation>第 {epoch:,.1f} / {epochs:,} 轮</translation>
    </message>
    <message>
        <source>error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>first in the file</source>
        <translation>文件开头</translation>
    </message>
    <message>
        <source>group: {name}</source>
        <translation>分组：{name}</translation>
    </message>
    <message>
        <source>guess</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>guessing by frequency</source>
        <translation>按词频瞎猜</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>专用内核</translation>
    </message>
    <message>
        <source>last in the file</source>
        <translation>文件末尾</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>node {number}</source>
        <translation>节点 {number}</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>噪声词</translation>
    </message>
    <message>
        <source>not on the map, so shown among its neighbours</source>
        <translation>不在地图上，因此画在它的近邻之间</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>one-hot</source>
        <translation>独热</translation>
    </message>
    <message>
        <source>p(left) = σ(s),  p(right) = σ(−s),  s = u·h</source>
        <translation>p(左) = σ(s),  p(右) = σ(−s),  s = u·h</translation>
    </message>
    <message>
        <source>products</source>
        <translation>乘积</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>rows moved: {moved:,} of {rows:,}</source>
        <translation>{rows:,} 行中改动了 {moved:,} 行</translation>
    </message>
    <message>
        <source>seen {count:,}×</source>
        <translation>出现 {count:,} 次</translation>
    </message>
    <message>
        <source>should be</source>
        <translation>应为</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>skipped: it is the target</source>
        <translation>跳过：它就是目标词</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标词</translation>
    </message>
    <message>
        <source>the model says</source>
        <translation>模型给出</translation>
    </message>
    <message>
        <source>the of and</source>
        <translation>的 了 和</translation>
    </message>
    <message>
        <source>the window slides</source>
        <translation>窗口向前滑动</translation>
    </message>
    <message>
        <source>torch</source>
        <translation>torch</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练中</translation>
    </message>
    <message>
        <source>word</source>
        <translation>中心词</translation>
    </message>
    <message>
        <source>word2vec binary</source>
        <translation>word2vec 二进制格式</translation>
    </message>
    <message>
        <source>word2vec text</source>
        <translation>word2vec 文本格式</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>{command} · about {time}</source>
        <translation>{command} · 约 {time}</translation>
    </message>
    <message>
        <source>{count:,} more</source>
        <translation>还有 {count:,} 句</translation>
    </message>
    <message>
        <source>{count:,} other {count:word has|words share} {rest}.</source>
        <translation>其余 {count:,} 个词共占 {rest}。</translation>
    </message>
    <message>
        <source>{count:,} words</source>
        <translation>{count:,} 个词</translation>
    </message>
    <message>
        <source>{count:,}× or more</source>
        <translation>{count:,} 次及以上</translation>
    </message>
    <message>
        <source>{covered:,} of {total:,} {total:question|questions}</source>
        <translation>{total:,} 题中的 {covered:,} 题</translation>
    </message>
    <message>
        <source>{hours:,.1f} h</source>
        <translation>{hours:,.1f} 小时</translation>
    </message>
    <message>
        <source>{loss:#.4g}</source>
        <translation>{loss:#.4g}</translation>
    </message>
    <message>
        <source>{loss:.2f} · perplexity {ways:,.1f}</source>
        <translation>{loss:.2f} · 困惑度 {ways:,.1f}</translation>
    </message>
    <message>
        <source>{loss} by epoch</source>
        <translation>{loss}曲线</translation>
    </message>
    <message>
        <source>{method} · all {words:,} words</source>
        <translation>{method} · 全部 {words:,} 个词</translation>
    </message>
    <message>
        <source>{method} · {words:,} of {vocabulary:,} {vocabulary:word|words}</source>
        <translation>{method} · {vocabulary:,} 个词中的 {words:,} 个</translation>
    </message>
    <message>
        <source>{millions:.1f}M words/s</source>
        <translation>{millions:.1f}M 词/秒</translation>
    </message>
    <message>
        <source>{minutes:.0f} min</source>
        <translation>{minutes:.0f} 分钟</translation>
    </message>
    <message>
        <source>{model} · {objective}</source>
        <translation>{model} · {objective}</translation>
    </message>
    <message>
        <source>{name} cannot be loaded. Choose a whole model of the BERT family, one that needs no code of its own. ({reason})</source>
        <translation>无法加载 {name}。请选择完整且不依赖自带代码的 BERT 系列模型。（{reason}）</translation>
    </message>
    <message>
        <source>{name} cannot be read as it is. Save it as .docx, .csv or text.</source>
        <translation>{name} 无法直接读取，请另存为 .docx、.csv 或纯文本。</translation>
    </message>
    <message>
        <source>{name} could not be downloaded from {site}. Check the connection, set HF_ENDPOINT to a mirror, or choose a folder that holds the model. ({reason})</source>
        <translation>无法从 {site} 下载 {name}。请检查网络，把 HF_ENDPOINT 设为镜像站，或选择存有该模型的文件夹。（{reason}）</translation>
    </message>
    <message>
        <source>{name} has a line too long to be a word&apos;s vector.</source>
        <translation>{name} 里有一行太长，不可能是一个词的向量。</translation>
    </message>
    <message>
        <source>{name} has no pages. Begin each with “## A heading”.</source>
        <translation>{name} 里没有页面，每页应以“## 小标题”开头。</translation>
    </message>
    <message>
        <source>{name} has no pieces to spell “{word}” with. Choose a model for this language.</source>
        <translation>{name} 没有能拼出“{word}”的词片，请选择支持这种语言的模型。</translation>
    </message>
    <message>
        <source>{name} has no words. Choose a file with text in it.</source>
        <translation>{name} 里没有词，请选择含有文字的文件。</translation>
    </message>
    <message>
        <source>{name} has too few words. Training needs at least two different ones.</source>
        <translation>{name} 里的词太少，训练至少需要两个不同的词。</translation>
    </message>
    <message>
        <source>{name} has {labels:,} {labels:label|labels} for {rows:,} {rows:vector|vectors}. Each vector needs one line, and a header belongs there only over several columns.</source>
        <translation>{name} 有 {labels:,} 个标签，向量却有 {rows:,} 个。每个向量应对应一行，只有多列时才需要表头。</translation>
    </message>
    <message>
        <source>{name} has {words:,} {words:word|words}, {distinct:,} of them different.</source>
        <translation>{name} 共有 {words:,} 个词，其中不同的词有 {distinct:,} 个。</translation>
    </message>
    <message>
        <source>{name} holds more than {limit:.3g} GB, the most that can be read. Use a part of it.</source>
        <translation>{name} 超过了 {limit:.3g} GB 的读取上限，请只取其中一部分。</translation>
    </message>
    <message>
        <source>{name} holds no files. Choose a folder with texts in it.</source>
        <translation>{name} 里没有文件，请选择含有文本的文件夹。</translation>
    </message>
    <message>
        <source>{name} holds no usable vectors. Export them again.</source>
        <translation>{name} 里没有可用的词向量，请重新导出。</translation>
    </message>
    <message>
        <source>{name} holds no vectors yet. Train on it first.</source>
        <translation>{name} 里还没有词向量，请先训练。</translation>
    </message>
    <message>
        <source>{name} holds numbers but no words. Open it together with its file of labels.</source>
        <translation>{name} 里只有数值，没有词。请连同它的标签文件一起打开。</translation>
    </message>
    <message>
        <source>{name} holds other work, which would be lost. Choose another name, or delete it.</source>
        <translation>{name} 里存有别的内容，覆盖后会丢失。请换一个文件名，或先删除它。</translation>
    </message>
    <message>
        <source>{name} holds vectors but no text.</source>
        <translation>{name} 里只有词向量，没有语料。</translation>
    </message>
    <message>
        <source>{name} holds vectors, not a text to read.</source>
        <translation>{name} 里是词向量，不是可读取的文本。</translation>
    </message>
    <message>
        <source>{name} holds vectors, not text. Open it by itself.</source>
        <translation>{name} 里是词向量，不是文本，请单独打开。</translation>
    </message>
    <message>
        <source>{name} holds {count} files. Unpack it and choose one.</source>
        <translation>{name} 里有 {count} 个文件，请解压后选择其中一个。</translation>
    </message>
    <message>
        <source>{name} is a Python pickle, which could run code and is never opened. In gensim, export it with save_word2vec_format.</source>
        <translation>{name} 是 Python 的 pickle 文件，可能执行代码，因此一律不打开。请在 gensim 中用 save_word2vec_format 导出。</translation>
    </message>
    <message>
        <source>{name} is a folder. Give the name of a file.</source>
        <translation>{name} 是文件夹，请给出文件名。</translation>
    </message>
    <message>
        <source>{name} is a picture, sound or film, not text.</source>
        <translation>{name} 是图片、音频或视频，不是文本。</translation>
    </message>
    <message>
        <source>{name} is a project in an archive. Unpack it first.</source>
        <translation>{name} 是压缩包里的项目，请先解压。</translation>
    </message>
    <message>
        <source>{name} is a project. Rename it to end in .vecstudio.</source>
        <translation>{name} 是项目文件，请把扩展名改为 .vecstudio。</translation>
    </message>
    <message>
        <source>{name} is a scan: its pages are pictures, with no text in them. Put it through text recognition (OCR) first.</source>
        <translation>{name} 是扫描件，每页都是图片，没有文字。请先做文字识别（OCR）。</translation>
    </message>
    <message>
        <source>{name} is a whole fastText model. Open the .vec file that comes with it.</source>
        <translation>{name} 是完整的 fastText 模型，请打开随附的 .vec 文件。</translation>
    </message>
    <message>
        <source>{name} is a zip archive, such as a PyTorch checkpoint, and not word vectors. Export its vectors in word2vec&apos;s format.</source>
        <translation>{name} 是 zip 压缩包（例如 PyTorch 检查点），不是词向量文件。请把其中的词向量导出为 word2vec 格式。</translation>
    </message>
    <message>
        <source>{name} is also the input. Choose another name.</source>
        <translation>{name} 同时是输入文件，请换一个名字。</translation>
    </message>
    <message>
        <source>{name} is an array without words. Save both in one .npz, as “words” and “vectors”.</source>
        <translation>{name} 只有数组，没有词。请把两者以“words”和“vectors”为名存入同一个 .npz 文件。</translation>
    </message>
    <message>
        <source>{name} is an old or locked Office file. Save it as .docx or as text.</source>
        <translation>{name} 是旧版或加密的 Office 文件，请另存为 .docx 或纯文本。</translation>
    </message>
    <message>
        <source>{name} is copy-protected or damaged. Use a copy without DRM.</source>
        <translation>{name} 有版权保护或已损坏，请换用不带 DRM 的版本。</translation>
    </message>
    <message>
        <source>{name} is cut off: its end is missing. Copy or download it again.</source>
        <translation>{name} 不完整，缺少结尾。请重新复制或下载。</translation>
    </message>
    <message>
        <source>{name} is damaged or cut short. Download or save it again.</source>
        <translation>{name} 已损坏或不完整，请重新下载或保存。</translation>
    </message>
    <message>
        <source>{name} is damaged or needs a password. Save its text from a PDF reader.</source>
        <translation>{name} 已损坏或需要密码，请用 PDF 阅读器导出其中的文字。</translation>
    </message>
    <message>
        <source>{name} is damaged: its records are not a word and {dim} float32 numbers, as its header says. Download or export it again.</source>
        <translation>{name} 已损坏：其中的记录并非文件头所说的一个词加 {dim} 个 float32 数。请重新下载或导出。</translation>
    </message>
    <message>
        <source>{name} is damaged: what it holds fails its checks. Use another copy.</source>
        <translation>{name} 已损坏，内容未通过校验。请换用其他副本。</translation>
    </message>
    <message>
        <source>{name} is empty. Download or export it again.</source>
        <translation>{name} 是空文件，请重新下载或导出。</translation>
    </message>
    <message>
        <source>{name} is inconsistent: its parts do not fit together. Use another copy.</source>
        <translation>{name} 的各部分对不上，请换用其他副本。</translation>
    </message>
    <message>
        <source>{name} is locked with a password or packed in a rare way. Unpack it first.</source>
        <translation>{name} 设有密码，或用了少见的压缩方式，请先解压。</translation>
    </message>
    <message>
        <source>{name} is neither an analogy file (four words on each line) nor a word-pair file (two words and a score).</source>
        <translation>{name} 既不是类比文件（每行四个词），也不是词对文件（两个词加一个评分）。</translation>
    </message>
    <message>
        <source>{name} is not a VecStudio project.</source>
        <translation>{name} 不是 VecStudio 项目。</translation>
    </message>
    <message>
        <source>{name} is not a project, so it has no runs.</source>
        <translation>{name} 不是项目文件，没有训练记录。</translation>
    </message>
    <message>
        <source>{name} is not a vector file: each line should hold a word and then its numbers, with spaces between them and points for decimals. To get vectors from a text, train.</source>
        <translation>{name} 不是词向量文件：每行应先写词，再写各个数值，用空格隔开，小数点用句点。要从文本得到词向量，请先训练。</translation>
    </message>
    <message>
        <source>{name} is not in word2vec&apos;s binary format. If it is a model from an old fastText or another tool, open the .vec file that comes with it.</source>
        <translation>{name} 不是 word2vec 的二进制格式。如果它是旧版 fastText 或其他工具的模型，请打开随附的 .vec 文件。</translation>
    </message>
    <message>
        <source>{name} is not on this computer. It can be downloaded from {site}, once.</source>
        <translation>本机还没有 {name}，可以从 {site} 下载，只需下载一次。</translation>
    </message>
    <message>
        <source>{name} is not text. Choose a text, Word, PDF, EPUB or HTML file.</source>
        <translation>{name} 不是文本。请选择纯文本、Word、PDF、EPUB 或 HTML 文件。</translation>
    </message>
    <message>
        <source>{name} is open already.</source>
        <translation>{name} 已经打开了。</translation>
    </message>
    <message>
        <source>{name} is packed too many times over. Unpack it first.</source>
        <translation>{name} 的压缩层数太多，请先解压。</translation>
    </message>
    <message>
        <source>{name} is read. Training will take about {time}, so it waits for you.</source>
        <translation>已读取 {name}。训练约需 {time}，请确认后再开始。</translation>
    </message>
    <message>
        <source>{name} is too large for this computer&apos;s memory. Limit it to its commonest words.</source>
        <translation>{name} 太大，这台电脑的内存装不下。请只读取最常见的一部分词。</translation>
    </message>
    <message>
        <source>{name} is too long for a lesson. The limit is {size} kB.</source>
        <translation>{name} 太长了，课程文件不能超过 {size} kB。</translation>
    </message>
    <message>
        <source>{name} must begin with a title, such as “# My lesson”.</source>
        <translation>{name} 必须以标题开头，例如“# 我的课程”。</translation>
    </message>
    <message>
        <source>{name} must hold a text array “words” and a float matrix “vectors” with a row for each. Pickled arrays are never opened.</source>
        <translation>{name} 里必须有字符串数组“words”和浮点矩阵“vectors”，每个词对应一行。用 pickle 保存的数组一律不打开。</translation>
    </message>
    <message>
        <source>{name} must hold config.json, model.safetensors, and tokenizer.json or vocab.txt. Weights in other formats can run code, so they are never loaded.</source>
        <translation>{name} 里必须有 config.json、model.safetensors，以及 tokenizer.json 或 vocab.txt。其他格式的权重可能执行代码，因此一律不加载。</translation>
    </message>
    <message>
        <source>{name} names no groups. Give a word, a tab and its group on each line.</source>
        <translation>{name} 里没有分组。请在每行依次写出词、制表符和所属的组。</translation>
    </message>
    <message>
        <source>{name} needs {size:,.1f} GB more memory than is free. Close other programs, or open it on a larger machine.</source>
        <translation>打开 {name} 还差 {size:,.1f} GB 内存。请关闭其他程序，或换一台内存更大的电脑。</translation>
    </message>
    <message>
        <source>{name} on {site} has no model.safetensors. Weights in other formats can run code, so choose another model.</source>
        <translation>{site} 上的 {name} 没有 model.safetensors。其他格式的权重可能执行代码，请换一个模型。</translation>
    </message>
    <message>
        <source>{name} on {site} is not a model of text. Choose another.</source>
        <translation>{site} 上的 {name} 不是文本模型，请换一个。</translation>
    </message>
    <message>
        <source>{name} was changed by another window or program after you opened it.</source>
        <translation>{name} 在你打开之后被其他窗口或程序修改过。</translation>
    </message>
    <message>
        <source>{name} was saved by a newer VecStudio, in format {version}. Update to open it.</source>
        <translation>{name} 由更新版本的 VecStudio 保存（格式 {version}），请升级后再打开。</translation>
    </message>
    <message>
        <source>{name} was saved without the layer that guesses.</source>
        <translation>{name} 保存时没有带上预测层。</translation>
    </message>
    <message>
        <source>{name} · {model} · {dim} {dim:dimension|dimensions} · window {window} · {epochs:,} {epochs:epoch|epochs} · seed {seed}</source>
        <translation>{name} · {model} · {dim} 维 · 窗口 {window} · {epochs:,} 轮 · 随机种子 {seed}</translation>
    </message>
    <message>
        <source>{name}, block at line {line}: {reason}</source>
        <translation>{name} 第 {line} 行的代码块：{reason}</translation>
    </message>
    <message>
        <source>{page} of {pages}</source>
        <translation>{page} / {pages}</translation>
    </message>
    <message>
        <source>{problem}. See {command} --help.</source>
        <translation>{problem}。用法见 {command} --help。</translation>
    </message>
    <message>
        <source>{reason}</source>
        <translation>{reason}</translation>
    </message>
    <message>
        <source>{reason} They are saved in {name}.</source>
        <translation>{reason}词向量已保存到 {name}。</translation>
    </message>
    <message>
        <source>{reason} To subtract, put spaces round the minus sign.</source>
        <translation>{reason}要做减法，请在减号两侧加空格。</translation>
    </message>
    <message>
        <source>{reason} Try {words}.</source>
        <translation>{reason}可以试试：{words}。</translation>
    </message>
    <message>
        <source>{reason} Until then, set the device to cpu.</source>
        <translation>{reason}在此之前，请把设备设为 CPU。</translation>
    </message>
    <message>
        <source>{runs} more in the queue</source>
        <translation>还有 {runs} 次训练在排队</translation>
    </message>
    <message>
        <source>{run} · at epoch {epoch:,.1f}</source>
        <translation>{run} · 第 {epoch:,.1f} 轮时</translation>
    </message>
    <message>
        <source>{seconds:.0f} s</source>
        <translation>{seconds:.0f} 秒</translation>
    </message>
    <message>
        <source>{seconds:.1f} s</source>
        <translation>{seconds:.1f} 秒</translation>
    </message>
    <message>
        <source>{setting} must be a whole number from {low:,} to {high:,}, not {value}.</source>
        <translation>“{setting}”必须是 {low:,} 到 {high:,} 之间的整数，不能是 {value}。</translation>
    </message>
    <message>
        <source>{setting} must be from {low:g} to {high:g}, not {value}.</source>
        <translation>“{setting}”必须在 {low:g} 到 {high:g} 之间，不能是 {value}。</translation>
    </message>
    <message>
        <source>{setting} must be one of {choices}, not {value}.</source>
        <translation>“{setting}”必须是 {choices} 之一，不能是 {value}。</translation>
    </message>
    <message>
        <source>{setting} must be true or false, not {value}.</source>
        <translation>“{setting}”必须是 true 或 false，不能是 {value}。</translation>
    </message>
    <message>
        <source>{side}: map</source>
        <translation>{side}：地图</translation>
    </message>
    <message>
        <source>{side}: neighbours</source>
        <translation>{side}：近邻</translation>
    </message>
    <message>
        <source>{site} has no public model {name}. Check the name.</source>
        <translation>{site} 上没有名为 {name} 的公开模型，请检查名称。</translation>
    </message>
    <message>
        <source>{time} left</source>
        <translation>剩余 {time}</translation>
    </message>
    <message>
        <source>{where} Mean cosine between two uses: {cosine:.2f}</source>
        <translation>{where}两处用法之间的平均余弦相似度：{cosine:.2f}</translation>
    </message>
    <message>
        <source>{words:,.0f} words/s</source>
        <translation>{words:,.0f} 词/秒</translation>
    </message>
    <message>
        <source>{words:,} {words:word|words} · {kept:,} kept</source>
        <translation>{words:,} 词 · 词表 {kept:,}</translation>
    </message>
    <message>
        <source>{words:,} {words:word|words} × {dim} {dim:dimension|dimensions}</source>
        <translation>{words:,} 词 × {dim} 维</translation>
    </message>
    <message>
        <source>“{name}” is neither a folder nor a model&apos;s name, such as {example}.</source>
        <translation>“{name}”既不是文件夹，也不是 {example} 这样的模型名称。</translation>
    </message>
    <message>
        <source>“{query}”: the two runs share {shared} of these neighbours.</source>
        <translation>“{query}”：两次训练有 {shared} 个共同的近邻。</translation>
    </message>
    <message>
        <source>“{word}” is not among these vectors.</source>
        <translation>这些词向量里没有“{word}”。</translation>
    </message>
    <message>
        <source>“{word}” is not in {name}.</source>
        <translation>{name} 里没有“{word}”。</translation>
    </message>
    <message>
        <source>“{word}” is read as several words: {words}.</source>
        <translation>“{word}”被切分成了多个词：{words}。</translation>
    </message>
    <message>
        <source>“{word}” is too rare to have a vector: its count in the text is {count}. Train with a minimum count of {count} to keep it.</source>
        <translation>“{word}”在语料中只出现 {count} 次，因此没有向量。把最小词频设为 {count} 再训练，就能保留它。</translation>
    </message>
    <message>
        <source>“{word}” never appears in the text.</source>
        <translation>“{word}”没有在语料中出现过。</translation>
    </message>
    <message>
        <source>“{word}” was left out in reading the text, as punctuation, a number or a stop word.</source>
        <translation>“{word}”是标点、数字或停用词，读取语料时已略去。</translation>
    </message>
    <message>
        <source>简体中文</source>
        <translation>简体中文</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>文件类型(&amp;T)：</translation>
    </message>
</context>
</TS>
