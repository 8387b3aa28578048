<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>PluginMetadata</name>
    <message>
        <source>100 where all values are 2.048, and 0 where all are -5.12.</source>
        <translation>100 onde todos os valores são 2,048, e 0 onde todos são -5,12.</translation>
    </message>
    <message>
        <source>A campfire flame</source>
        <translation>A chama de uma fogueira</translation>
    </message>
    <message>
        <source>A canvas for levels, with a 3D view and suggestions.</source>
        <translation>Uma tela para níveis, com vista 3D e sugestões.</translation>
    </message>
    <message>
        <source>A shooter in which a player fights a boss among walls, spikes and towers, with a simulator for locate-bugs.</source>
        <translation>Um jogo de tiro em que o jogador enfrenta um chefe entre paredes, espinhos e torres, com um simulador para locate-bugs.</translation>
    </message>
    <message>
        <source>A shower of hot metal</source>
        <translation>Uma chuva de metal quente</translation>
    </message>
    <message>
        <source>A slanting downpour</source>
        <translation>Um aguaceiro inclinado</translation>
    </message>
    <message>
        <source>A slow, grey plume</source>
        <translation>Uma coluna lenta e cinzenta</translation>
    </message>
    <message>
        <source>ASCII level</source>
        <translation>Nível ASCII</translation>
    </message>
    <message>
        <source>About the worst fitness that is of interest. Turn its sign if the objective is minimised.</source>
        <translation>Aproximadamente a pior aptidão que interessa. Inverta o sinal se o objetivo for minimizado.</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Arte</translation>
    </message>
    <message>
        <source>As a share of the mean loss of a step for the worse. At 0 it only climbs.</source>
        <translation>Como fração da perda média de um passo para pior. Em 0, só sobe.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Tamanho do lote</translation>
    </message>
    <message>
        <source>Benchmarks</source>
        <translation>Benchmarks</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambas</translation>
    </message>
    <message>
        <source>Both populations; players alone, in the plainest scenario; or nothing, so that each generation is random.</source>
        <translation>Ambas as populações; só os jogadores, no cenário mais simples; ou nada, de modo que cada geração seja aleatória.</translation>
    </message>
    <message>
        <source>Breed pictures from a small network</source>
        <translation>Gere imagens a partir de uma pequena rede</translation>
    </message>
    <message>
        <source>Breeding</source>
        <translation>Reprodução</translation>
    </message>
    <message>
        <source>Breeds a small population from the parents that you pick, one generation at a time.</source>
        <translation>Gera uma pequena população a partir dos pais que você escolher, uma geração por vez.</translation>
    </message>
    <message>
        <source>Bug hunt</source>
        <translation>Caçada a bugs</translation>
    </message>
    <message>
        <source>CMA-MAE</source>
        <translation>CMA-MAE</translation>
    </message>
    <message>
        <source>CRA index</source>
        <translation>Índice CRA</translation>
    </message>
    <message>
        <source>Candidates with changed texts, choices, objects and links, for each one of an emitter. There are at least three while numbers alone do not move an axis.</source>
        <translation>Candidatos com textos, opções, objetos e ligações alterados, para cada candidato de um emissor. São pelo menos três enquanto os números sozinhos não moverem um eixo.</translation>
    </message>
    <message>
        <source>Co-evolution</source>
        <translation>Coevolução</translation>
    </message>
    <message>
        <source>Cohesion less coupling, in Class Responsibility Assignment.</source>
        <translation>Coesão menos acoplamento, em Class Responsibility Assignment.</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>Convergiu</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>Convergência</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Resfriamento</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Contagem</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>Cruzamento</translation>
    </message>
    <message>
        <source>Draw a level with a colleague</source>
        <translation>Desenhe um nível com um colega</translation>
    </message>
    <message>
        <source>Draws variants independently of one another and keeps the best. Any other strategy should beat it.</source>
        <translation>Sorteia variantes independentes umas das outras e mantém as melhores. Qualquer outra estratégia deveria superá-la.</translation>
    </message>
    <message>
        <source>Drifting flakes</source>
        <translation>Flocos ao vento</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>Masmorra</translation>
    </message>
    <message>
        <source>Each child is the best of this many: plausible, unlike its siblings, and away from dislikes.</source>
        <translation>Cada filho é o melhor dentre este número: plausível, diferente dos irmãos e distante das rejeitadas.</translation>
    </message>
    <message>
        <source>Each gene changes with the chance 1/n. This says what n is: the genes, or the hunt&apos;s &apos;count&apos;.</source>
        <translation>Cada gene muda com probabilidade 1/n. Isto define o que é n: os genes, ou o &apos;count&apos; da caçada.</translation>
    </message>
    <message>
        <source>Each variant has a random share of the model drawn anew, from this share to all of it.</source>
        <translation>Em cada variante, uma fração aleatória do modelo é sorteada de novo, desde esta fração até o modelo todo.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Edição</translation>
    </message>
    <message>
        <source>Elitism</source>
        <translation>Elitismo</translation>
    </message>
    <message>
        <source>Emitters</source>
        <translation>Emissores</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>Células vazias</translation>
    </message>
    <message>
        <source>Enter a gallery that nobody has seen</source>
        <translation>Entre em uma galeria que ninguém viu</translation>
    </message>
    <message>
        <source>Evolves</source>
        <translation>Evolui</translation>
    </message>
    <message>
        <source>Evolves players and scenarios together, towards duels that go against the designers&apos; intent. It is for locate-bugs.</source>
        <translation>Evolui jogadores e cenários juntos, rumo a duelos que contrariam a intenção dos designers. Serve para locate-bugs.</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosão</translation>
    </message>
    <message>
        <source>Fills a grid by learning in which directions the model&apos;s numbers improve it. Best with many numbers and an objective.</source>
        <translation>Preenche uma grade aprendendo em que direções os números do modelo o melhoram. Ideal com muitos números e um objetivo.</translation>
    </message>
    <message>
        <source>Fills a grid with the best variant for each combination of qualities.</source>
        <translation>Preenche uma grade com a melhor variante para cada combinação de qualidades.</translation>
    </message>
    <message>
        <source>Find what is wrong with a boss and its arena</source>
        <translation>Descubra o que há de errado com um chefe e sua arena</translation>
    </message>
    <message>
        <source>Finds the best trade-offs between several objectives: the variants that no other beats on all of them.</source>
        <translation>Encontra os melhores trade-offs entre vários objetivos: as variantes que nenhuma outra supera em todos eles.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fogo</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Fogos de artifício</translation>
    </message>
    <message>
        <source>First half</source>
        <translation>Primeira metade</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Passo inicial</translation>
    </message>
    <message>
        <source>First temperature</source>
        <translation>Temperatura inicial</translation>
    </message>
    <message>
        <source>First threshold</source>
        <translation>Limiar inicial</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>Aptidão</translation>
    </message>
    <message>
        <source>For gaussian and line: the deviation of each number&apos;s step, as a share of its range.</source>
        <translation>Para Gaussiana e Linha (gaussian, line): o desvio do passo de cada número, como fração do seu intervalo.</translation>
    </message>
    <message>
        <source>Four systems, with trails and sub-emitters</source>
        <translation>Quatro sistemas, com rastros e subemissores</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galeria</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gaussiana</translation>
    </message>
    <message>
        <source>Generate, tweak and evolve a game&apos;s effects</source>
        <translation>Gere, ajuste e evolua os efeitos de um jogo</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Gerações</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Genes</translation>
    </message>
    <message>
        <source>Genome</source>
        <translation>Genoma</translation>
    </message>
    <message>
        <source>Godot 3 scene</source>
        <translation>Cena do Godot 3</translation>
    </message>
    <message>
        <source>Godot 4 scene</source>
        <translation>Cena do Godot 4</translation>
    </message>
    <message>
        <source>Grimrock 2 dungeon</source>
        <translation>Masmorra do Grimrock 2</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>Diretrizes</translation>
    </message>
    <message>
        <source>How far variants stray from your favourites. Each cell gets its own share of it.</source>
        <translation>O quanto as variantes se afastam das suas favoritas. Cada célula recebe sua própria fração disso.</translation>
    </message>
    <message>
        <source>How free the suggestion is to follow the objectives wherever they lead.</source>
        <translation>O quanto a sugestão é livre para seguir os objetivos aonde quer que levem.</translation>
    </message>
    <message>
        <source>How long each pool evolves for one suggestion. More give better ones, later.</source>
        <translation>Por quanto tempo cada pool evolui para uma sugestão. Mais gerações dão sugestões melhores, porém mais tarde.</translation>
    </message>
    <message>
        <source>How many candidates an emitter makes in each round. It learns from the better half.</source>
        <translation>Quantos candidatos um emissor cria em cada rodada. Ele aprende com a melhor metade.</translation>
    </message>
    <message>
        <source>How many candidates are made before the grid is updated. Threads share a batch.</source>
        <translation>Quantos candidatos são criados antes de a grade ser atualizada. As threads dividem um lote.</translation>
    </message>
    <message>
        <source>How many children a generation has.</source>
        <translation>Quantos filhos uma geração tem.</translation>
    </message>
    <message>
        <source>How many individuals each pool has.</source>
        <translation>Quantos indivíduos cada pool tem.</translation>
    </message>
    <message>
        <source>How many of the best models on its way it keeps.</source>
        <translation>Quantos dos melhores modelos do percurso são mantidos.</translation>
    </message>
    <message>
        <source>How many of the best variants are kept.</source>
        <translation>Quantas das melhores variantes são mantidas.</translation>
    </message>
    <message>
        <source>How many of the other population each one meets in a generation; 0 for all.</source>
        <translation>Quantos da outra população cada um enfrenta em uma geração; 0 para todos.</translation>
    </message>
    <message>
        <source>How many players there are, and how many scenarios.</source>
        <translation>Quantos jogadores há, e quantos cenários.</translation>
    </message>
    <message>
        <source>How many searches run side by side.</source>
        <translation>Quantas buscas rodam lado a lado.</translation>
    </message>
    <message>
        <source>How many variants survive each generation. The front has no more than these.</source>
        <translation>Quantas variantes sobrevivem a cada geração. A fronteira não tem mais do que isso.</translation>
    </message>
    <message>
        <source>How much of a child may change besides. At 0 it gets one edit.</source>
        <translation>Quanto de um filho pode mudar além disso. Em 0, ele recebe uma edição.</translation>
    </message>
    <message>
        <source>How much the next children differ from their parents.</source>
        <translation>O quanto os próximos filhos diferem dos pais.</translation>
    </message>
    <message>
        <source>How much the suggestion departs from what you have.</source>
        <translation>O quanto a sugestão se afasta do que você tem.</translation>
    </message>
    <message>
        <source>How much the suggestion stays with what you have.</source>
        <translation>O quanto a sugestão se mantém perto do que você tem.</translation>
    </message>
    <message>
        <source>How quickly a cell&apos;s threshold rises to what is found there. At 0 the search only optimises; at 1 it leaves a cell at once.</source>
        <translation>Com que rapidez o limiar de uma célula sobe até o que é encontrado nela. Em 0, a busca só otimiza; em 1, deixa a célula imediatamente.</translation>
    </message>
    <message>
        <source>Improves one model step by step, and takes ever fewer steps for the worse.</source>
        <translation>Melhora um modelo passo a passo, dando cada vez menos passos para pior.</translation>
    </message>
    <message>
        <source>Innovation</source>
        <translation>Inovação</translation>
    </message>
    <message>
        <source>Interactive GA</source>
        <translation>AG interativo</translation>
    </message>
    <message>
        <source>Juice</source>
        <translation>Juice</translation>
    </message>
    <message>
        <source>Juicy breakout</source>
        <translation>Breakout com juice</translation>
    </message>
    <message>
        <source>Largest full covariance</source>
        <translation>Maior covariância completa</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Camada</translation>
    </message>
    <message>
        <source>Layer number</source>
        <translation>Número da camada</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Taxa de aprendizado</translation>
    </message>
    <message>
        <source>Least change</source>
        <translation>Mudança mínima</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Comprimento</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Níveis</translation>
    </message>
    <message>
        <source>Levels on a grid, with guidelines and with operators that carve halls and rooms.</source>
        <translation>Níveis em uma grade, com diretrizes e com operadores que escavam corredores e salas.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Live previews of particle effects.</source>
        <translation>Prévias ao vivo de efeitos de partículas.</translation>
    </message>
    <message>
        <source>MAP-Elites</source>
        <translation>MAP-Elites</translation>
    </message>
    <message>
        <source>Makes one suggestion at a time, from ideas near your model, far from it, and good by the objectives.</source>
        <translation>Faz uma sugestão por vez, a partir de ideias próximas do seu modelo, distantes dele e boas segundo os objetivos.</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>Mutação</translation>
    </message>
    <message>
        <source>NSGA-II</source>
        <translation>NSGA-II</translation>
    </message>
    <message>
        <source>New &amp;Gallery Walk</source>
        <translation>Novo passeio pela &amp;galeria</translation>
    </message>
    <message>
        <source>New &amp;Juice Effect</source>
        <translation>Novo efeito de &amp;juice</translation>
    </message>
    <message>
        <source>New &amp;Level…</source>
        <translation>Novo níve&amp;l…</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Um</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abertos</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Oponentes</translation>
    </message>
    <message>
        <source>Other edits</source>
        <translation>Outras edições</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>Pintura</translation>
    </message>
    <message>
        <source>Paintings and sculptures that grow from small networks of functions.</source>
        <translation>Pinturas e esculturas que crescem de pequenas redes de funções.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Artigo</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>Pais</translation>
    </message>
    <message>
        <source>Particle effects in the manner of Unity&apos;s, with nine dimensions to explore them by.</source>
        <translation>Efeitos de partículas à maneira da Unity, com nove dimensões para explorá-los.</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partículas</translation>
    </message>
    <message>
        <source>Picbreeder genome</source>
        <translation>Genoma do Picbreeder</translation>
    </message>
    <message>
        <source>Pictures and meshes of evolved art, and a gallery to walk through.</source>
        <translation>Imagens e malhas de arte evolutiva, e uma galeria para percorrer.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>População</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publicado</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Chuva</translation>
    </message>
    <message>
        <source>Random search</source>
        <translation>Busca aleatória</translation>
    </message>
    <message>
        <source>Redraw</source>
        <translation>Novo sorteio</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Scenes in which juice effects play and sound, with a generator and a library.</source>
        <translation>Cenas em que os efeitos de juice são vistos e ouvidos, com um gerador e uma biblioteca.</translation>
    </message>
    <message>
        <source>Second half</source>
        <translation>Segunda metade</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Vários</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Tremor</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Similaridade</translation>
    </message>
    <message>
        <source>Simulated annealing</source>
        <translation>Recozimento simulado</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Fumaça</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Neve</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Faíscas</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Squeezer effects</source>
        <translation>Efeitos do Squeezer</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>Estagnou</translation>
    </message>
    <message>
        <source>Start an empty level of any size</source>
        <translation>Comece um nível vazio de qualquer tamanho</translation>
    </message>
    <message>
        <source>Start from a few random effects for a game</source>
        <translation>Comece com alguns efeitos aleatórios para um jogo</translation>
    </message>
    <message>
        <source>Start from a plain emitter</source>
        <translation>Comece com um emissor simples</translation>
    </message>
    <message>
        <source>Stated</source>
        <translation>Informado</translation>
    </message>
    <message>
        <source>Steered</source>
        <translation>Orientado</translation>
    </message>
    <message>
        <source>Step along the line</source>
        <translation>Passo ao longo da linha</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>Tamanho do passo</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Força</translation>
    </message>
    <message>
        <source>The arena, and replays of duels.</source>
        <translation>A arena, e replays de duelos.</translation>
    </message>
    <message>
        <source>The chance that a child has two parents.</source>
        <translation>A probabilidade de um filho ter dois pais.</translation>
    </message>
    <message>
        <source>The chance that two parents exchange their genes after one random point.</source>
        <translation>A probabilidade de dois pais trocarem seus genes a partir de um ponto aleatório.</translation>
    </message>
    <message>
        <source>The deviation of the step towards the other elite, as a share of the way there.</source>
        <translation>O desvio do passo em direção à outra elite, como fração da distância até ela.</translation>
    </message>
    <message>
        <source>The deviation with which an emitter starts, as a share of each number&apos;s range.</source>
        <translation>O desvio com que um emissor começa, como fração do intervalo de cada número.</translation>
    </message>
    <message>
        <source>The evaluations that cooling takes, after which it starts again from the best. With 0 it takes a budget of time, or that of an experiment; else each cooling is twice as long as the last.</source>
        <translation>As avaliações que o resfriamento leva, após as quais recomeça do melhor. Com 0, usa um orçamento de tempo, ou o de um experimento; senão, cada resfriamento dura o dobro do anterior.</translation>
    </message>
    <message>
        <source>The first temperature over the last.</source>
        <translation>A temperatura inicial dividida pela final.</translation>
    </message>
    <message>
        <source>The layer of tiles that is the level, by name.</source>
        <translation>A camada de tiles que é o nível, pelo nome.</translation>
    </message>
    <message>
        <source>The objectives of the benchmark problems that come with Modelgrove.</source>
        <translation>Os objetivos dos problemas de benchmark que acompanham o Modelgrove.</translation>
    </message>
    <message>
        <source>The same by number, from 1 at the bottom.</source>
        <translation>O mesmo pelo número, a partir de 1 na camada de baixo.</translation>
    </message>
    <message>
        <source>The share of a pool, its best, that goes on unchanged.</source>
        <translation>A fração de um pool, os seus melhores, que segue inalterada.</translation>
    </message>
    <message>
        <source>The share of children in which two values change places.</source>
        <translation>A fração dos filhos em que dois valores trocam de lugar.</translation>
    </message>
    <message>
        <source>The share of children that have two parents, when there are several.</source>
        <translation>A fração dos filhos que têm dois pais, quando há vários.</translation>
    </message>
    <message>
        <source>The share of children that have two parents.</source>
        <translation>A fração dos filhos que têm dois pais.</translation>
    </message>
    <message>
        <source>The sum of the first half of the values, each brought within 5.12.</source>
        <translation>A soma da primeira metade dos valores, cada um limitado a 5,12.</translation>
    </message>
    <message>
        <source>The sum of the second half of the values, each brought within 5.12.</source>
        <translation>A soma da segunda metade dos valores, cada um limitado a 5,12.</translation>
    </message>
    <message>
        <source>The threshold at which a cell starts. worst: the worst fitness seen. stated: the first threshold below.</source>
        <translation>O limiar com que uma célula começa. Pior (worst): a pior aptidão vista. Informado (stated): o limiar inicial abaixo.</translation>
    </message>
    <message>
        <source>The tiles that are walls, as the map numbers them, such as 3, 5-9; or any, empty, none.</source>
        <translation>Os tiles que são paredes, conforme a numeração do mapa, como 3, 5-9; ou any, empty, none.</translation>
    </message>
    <message>
        <source>Three pools</source>
        <translation>Três pools</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Mapa do Tiled</translation>
    </message>
    <message>
        <source>Tiles that nobody can walk on, by name, between commas.</source>
        <translation>Tiles em que ninguém pode andar, pelo nome, separados por vírgulas.</translation>
    </message>
    <message>
        <source>Tiles that one can walk on, by name, between commas.</source>
        <translation>Tiles em que se pode andar, pelo nome, separados por vírgulas.</translation>
    </message>
    <message>
        <source>Trails, squashes and sounds in a game that you can play</source>
        <translation>Rastros, achatamentos e sons em um jogo que você pode jogar</translation>
    </message>
    <message>
        <source>Trees of effects that make a game feel alive, with a generator and Squeezer&apos;s files.</source>
        <translation>Árvores de efeitos que dão vida a um jogo, com um gerador e os arquivos do Squeezer.</translation>
    </message>
    <message>
        <source>Tries per child</source>
        <translation>Tentativas por filho</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Uniforme</translation>
    </message>
    <message>
        <source>Unity prefab</source>
        <translation>Prefab da Unity</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Variedade</translation>
    </message>
    <message>
        <source>Walk through paintings to evolve them</source>
        <translation>Atravesse pinturas para evoluí-las</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Paredes</translation>
    </message>
    <message>
        <source>When an emitter moves to a random elite. converged: its steps have vanished or its candidates all score alike. stalled: also when none passes a threshold.</source>
        <translation>Quando um emissor passa para uma elite aleatória. Convergiu (converged): seus passos se anularam ou todos os seus candidatos pontuam igual. Estagnou (stalled): também quando nenhum supera um limiar.</translation>
    </message>
    <message>
        <source>Which level of the dungeon, from 1.</source>
        <translation>Qual nível da masmorra, a partir de 1.</translation>
    </message>
    <message>
        <source>Which of the file&apos;s genomes, from 1.</source>
        <translation>Qual dos genomas do arquivo, a partir de 1.</translation>
    </message>
    <message>
        <source>With more numbers than this, each learns only its own step size, which takes far less time and memory.</source>
        <translation>Com mais números do que isto, cada um aprende só o próprio tamanho de passo, o que exige muito menos tempo e memória.</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Pior</translation>
    </message>
    <message>
        <source>several: all that you pick have children. one: only the one that you picked last.</source>
        <translation>vários (several): todos os que você escolher têm filhos. um (one): só o último que você escolheu.</translation>
    </message>
    <message>
        <source>steered: the three amounts also set how far the suggestion lies from your model. published: 3Buddy&apos;s algorithm, where they only mix the pools.</source>
        <translation>orientado (steered): as três quantidades também definem a distância entre a sugestão e o seu modelo. publicado (published): o algoritmo do 3Buddy, em que elas só misturam os pools.</translation>
    </message>
    <message>
        <source>steps: a few values, objects and links change, more at more strength. shake: the strength is the chance that each value changes, and the size of its step.</source>
        <translation>passos (steps): alguns valores, objetos e ligações mudam, tanto mais quanto maior a força. tremor (shake): a força é a probabilidade de cada valor mudar, e o tamanho do seu passo.</translation>
    </message>
    <message>
        <source>steps: several values, objects and links change, and favourites are mixed. redraw: one number is drawn anew. edit: one text, object or link changes. gaussian: all numbers take a normal step. line: they also move along the line to another elite.</source>
        <translation>passos (steps): vários valores, objetos e ligações mudam, e as favoritas são misturadas. novo sorteio (redraw): um número é sorteado de novo. edição (edit): um texto, objeto ou ligação muda. gaussiana (gaussian): todos os números dão um passo normal. linha (line): eles também se movem ao longo da linha até outra elite.</translation>
    </message>
    <message>
        <source>variety: a set distance from the nearest favourite, and away from dislikes. similarity: as close as can be to all favourites at once. Objectives take the place of both.</source>
        <translation>variedade (variety): a uma distância definida da favorita mais próxima, e longe das rejeitadas. similaridade (similarity): o mais perto possível de todas as favoritas ao mesmo tempo. Os objetivos substituem ambas.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Lisa</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blocos</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Temporizador</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Pulo</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Tiro</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>Breakout</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Imagem estática</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Varredura</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
</context>
<context>
    <name>http://modelgrove.org/art/1</name>
    <message>
        <source>A picture of any size. X runs to the right and Y down, both from -1 to 1.</source>
        <translation>Uma imagem de qualquer tamanho. X cresce para a direita e Y para baixo, ambos de -1 a 1.</translation>
    </message>
    <message>
        <source>A shape in a box. Y runs up, and all three axes run from -1 to 1.</source>
        <translation>Uma forma dentro de uma caixa. Y cresce para cima, e os três eixos vão de -1 a 1.</translation>
    </message>
    <message>
        <source>A slot from 0, or the strength from 0 to 100.</source>
        <translation>Um slot a partir de 0, ou a força de 0 a 100.</translation>
    </message>
    <message>
        <source>A smooth surface in place of blocks.</source>
        <translation>Uma superfície lisa em vez de blocos.</translation>
    </message>
    <message>
        <source>A visit to the gallery. All its rooms follow from the seed and the actions.</source>
        <translation>Uma visita à galeria. Todas as suas salas decorrem da semente e das ações.</translation>
    </message>
    <message>
        <source>A voxel is there if its presence is above this.</source>
        <translation>Um voxel existe se sua presença for maior que isto.</translation>
    </message>
    <message>
        <source>Absolute</source>
        <translation>Absoluto</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Ação</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Ações</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Ativação</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Viés</translation>
    </message>
    <message>
        <source>Bipolar gaussian</source>
        <translation>Gaussiana bipolar</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Brilho</translation>
    </message>
    <message>
        <source>Carving</source>
        <translation>Entalhe</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Coletar</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>Coloração</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Cosseno</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Cruzar</translation>
    </message>
    <message>
        <source>Deed</source>
        <translation>Ato</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidade</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distância</translation>
    </message>
    <message>
        <source>Distance XY</source>
        <translation>Distância XY</translation>
    </message>
    <message>
        <source>Distance XZ</source>
        <translation>Distância XZ</translation>
    </message>
    <message>
        <source>Distance YZ</source>
        <translation>Distância YZ</translation>
    </message>
    <message>
        <source>Distance scale</source>
        <translation>Escala da distância</translation>
    </message>
    <message>
        <source>Drop function</source>
        <translation>Descartar função</translation>
    </message>
    <message>
        <source>Drop painting</source>
        <translation>Descartar pintura</translation>
    </message>
    <message>
        <source>Drop sculpture</source>
        <translation>Descartar escultura</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Leste</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Função</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galeria</translation>
    </message>
    <message>
        <source>Gallery stretches the hue between its least and its greatest value. Picbreeder wraps it round.</source>
        <translation>Galeria estende o matiz entre seu menor e seu maior valor. Picbreeder o faz dar a volta.</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gaussiana</translation>
    </message>
    <message>
        <source>Gives a coordinate, a distance from the centre, or the constant 1.</source>
        <translation>Fornece uma coordenada, uma distância ao centro ou a constante 1.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>How sculptures are cut from voxels.</source>
        <translation>Como as esculturas são talhadas em voxels.</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Matiz</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identidade</translation>
    </message>
    <message>
        <source>In voxels, from 1 to 64.</source>
        <translation>Em voxels, de 1 a 64.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Ligação</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Ligações</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>Neurônio</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nó</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nós</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>North east</source>
        <translation>Nordeste</translation>
    </message>
    <message>
        <source>North west</source>
        <translation>Noroeste</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>Pintura</translation>
    </message>
    <message>
        <source>Picbreeder</source>
        <translation>Picbreeder</translation>
    </message>
    <message>
        <source>Presence</source>
        <translation>Presença</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Grandeza</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Sortear de novo</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Saturação</translation>
    </message>
    <message>
        <source>Sawtooth</source>
        <translation>Dente de serra</translation>
    </message>
    <message>
        <source>Sculpture</source>
        <translation>Escultura</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Selecionar</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>Sentido</translation>
    </message>
    <message>
        <source>Set strength</source>
        <translation>Definir força</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoide</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Seno</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Lisa</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origem</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sul</translation>
    </message>
    <message>
        <source>South east</source>
        <translation>Sudeste</translation>
    </message>
    <message>
        <source>South west</source>
        <translation>Sudoeste</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrado</translation>
    </message>
    <message>
        <source>Tanh</source>
        <translation>Tanh</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Alvo</translation>
    </message>
    <message>
        <source>The presence is also how opaque a voxel is.</source>
        <translation>A presença também define a opacidade de um voxel.</translation>
    </message>
    <message>
        <source>The version of the rules by which the actions were played.</source>
        <translation>A versão das regras com que as ações foram jogadas.</translation>
    </message>
    <message>
        <source>The wall or corner that it concerns, if any.</source>
        <translation>A parede ou o canto a que se refere, se houver.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Limiar</translation>
    </message>
    <message>
        <source>Translucent</source>
        <translation>Translúcida</translation>
    </message>
    <message>
        <source>Turns a place into a colour. Each neuron applies its function to the weighted sum of what is linked to it.</source>
        <translation>Transforma uma posição em uma cor. Cada neurônio aplica sua função à soma ponderada do que está ligado a ele.</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Passeio</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Oeste</translation>
    </message>
    <message>
        <source>What the distances from the centre are multiplied by.</source>
        <translation>Por quanto as distâncias ao centro são multiplicadas.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Without one, hue and saturation are 0, and brightness and presence are 1.</source>
        <translation>Sem uma, o matiz e a saturação são 0, e o brilho e a presença são 1.</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
</context>
<context>
    <name>http://modelgrove.org/duel/1</name>
    <message>
        <source>A hull through which the boss can be hurt.</source>
        <translation>Um casco pelo qual o chefe pode ser ferido.</translation>
    </message>
    <message>
        <source>A player visits the weak points in this order.</source>
        <translation>Um jogador visita os pontos fracos nesta ordem.</translation>
    </message>
    <message>
        <source>A round part of the boss, placed from the boss&apos;s centre. It stops the player and the player&apos;s shots.</source>
        <translation>Uma parte redonda do chefe, posicionada a partir do centro dele. Detém o jogador e seus tiros.</translation>
    </message>
    <message>
        <source>A way of playing. The player orbits the boss, and stops before one weak point after another to shoot.</source>
        <translation>Um modo de jogar. O jogador orbita o chefe e para diante de um ponto fraco após o outro para atirar.</translation>
    </message>
    <message>
        <source>After this many steps the duel is a draw, which the player has not won.</source>
        <translation>Após este número de passos, o duelo termina em empate, que não é vitória do jogador.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ângulo</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Arco</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Explosão</translation>
    </message>
    <message>
        <source>Blast damage</source>
        <translation>Dano da explosão</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Chefe</translation>
    </message>
    <message>
        <source>By how much it aims beside the player.</source>
        <translation>O quanto mira ao lado do jogador.</translation>
    </message>
    <message>
        <source>Carries hits from a weak point towards the core, along the shortest way.</source>
        <translation>Leva os acertos de um ponto fraco até o núcleo, pelo caminho mais curto.</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Sentido horário</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Núcleo</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dano</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distância</translation>
    </message>
    <message>
        <source>Dodges</source>
        <translation>Esquiva</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Orientação</translation>
    </message>
    <message>
        <source>Fires at the player whenever it is loaded and the player is within its range. Walls stop its shots.</source>
        <translation>Atira no jogador sempre que está carregada e ele está ao seu alcance. As paredes detêm seus tiros.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Protege</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Canhão</translation>
    </message>
    <message>
        <source>How far a shot may stray, to either side.</source>
        <translation>O quanto um tiro pode se desviar, para cada lado.</translation>
    </message>
    <message>
        <source>How far a shot that meets a wall does harm.</source>
        <translation>Até que distância causa dano um tiro que atinge uma parede.</translation>
    </message>
    <message>
        <source>How far it keeps from a weak point.</source>
        <translation>A distância que mantém de um ponto fraco.</translation>
    </message>
    <message>
        <source>How far it moves to either side while it shoots.</source>
        <translation>O quanto se move para cada lado enquanto atira.</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Casco</translation>
    </message>
    <message>
        <source>Hulls</source>
        <translation>Cascos</translation>
    </message>
    <message>
        <source>In percent of the player&apos;s health, for each step on them.</source>
        <translation>Em porcentagem da vida do jogador, a cada passo sobre eles.</translation>
    </message>
    <message>
        <source>In percent of the player&apos;s health.</source>
        <translation>Em porcentagem da vida do jogador.</translation>
    </message>
    <message>
        <source>It changes sides when it is hit.</source>
        <translation>Muda de lado quando é atingido.</translation>
    </message>
    <message>
        <source>It guards a sector round the boss, and fires over the boss&apos;s own hulls.</source>
        <translation>Protege um setor em volta do chefe e atira por cima dos cascos dele.</translation>
    </message>
    <message>
        <source>It is spent when it has drained this much.</source>
        <translation>Esgota-se depois de drenar esta quantidade.</translation>
    </message>
    <message>
        <source>It takes the weak points in reverse order.</source>
        <translation>Percorre os pontos fracos em ordem inversa.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Comprimento</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Ligação</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Ligações</translation>
    </message>
    <message>
        <source>Metres in a step.</source>
        <translation>Metros por passo.</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>Suporte</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movimento</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>Nomeado</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Paciência</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Peça</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Raio</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Recharge</source>
        <translation>Recarga</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recarregamento</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Cenografia</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Escudos</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>Desvio da mira</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Espinhos</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Dispersão</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Stops the player and all shots. It is placed by its middle, and its radius is half its thickness.</source>
        <translation>Detém o jogador e todos os tiros. É posicionada pelo meio, e seu raio é metade da espessura.</translation>
    </message>
    <message>
        <source>Stops the player, and fires at it.</source>
        <translation>Detém o jogador e atira nele.</translation>
    </message>
    <message>
        <source>Stops the shots at one weak point while it has charge.</source>
        <translation>Detém os tiros contra um ponto fraco enquanto tiver carga.</translation>
    </message>
    <message>
        <source>Strafe</source>
        <translation>Movimento lateral</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Força</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Passada</translation>
    </message>
    <message>
        <source>The boss drifts along a figure of eight.</source>
        <translation>O chefe se desloca em forma de oito.</translation>
    </message>
    <message>
        <source>The middle of its sector, as the boss&apos;s centre sees it.</source>
        <translation>O meio do seu setor, visto do centro do chefe.</translation>
    </message>
    <message>
        <source>The player wins when the weak points have drained this much.</source>
        <translation>O jogador vence quando os pontos fracos tiverem drenado esta quantidade.</translation>
    </message>
    <message>
        <source>The share of a hit that it passes on.</source>
        <translation>A fração de um acerto que ela repassa.</translation>
    </message>
    <message>
        <source>The shots that it stops in a row.</source>
        <translation>Os tiros seguidos que ele detém.</translation>
    </message>
    <message>
        <source>The steps after which it tries the next.</source>
        <translation>Após quantos passos tenta o próximo.</translation>
    </message>
    <message>
        <source>The steps in which it regains one.</source>
        <translation>Em quantos passos recupera um.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Tempo limite</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Até</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Transferência</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Parede</translation>
    </message>
    <message>
        <source>Weak point</source>
        <translation>Ponto fraco</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arma</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Armas</translation>
    </message>
    <message>
        <source>What may stand in the arena. A scenario has some of the pieces.</source>
        <translation>O que pode haver na arena. Um cenário tem algumas das peças.</translation>
    </message>
    <message>
        <source>What the player fights. Lengths are metres, angles degrees, and times steps, of which a second has 20.</source>
        <translation>O que o jogador enfrenta. Comprimentos em metros, ângulos em graus e tempos em passos, 20 por segundo.</translation>
    </message>
    <message>
        <source>Where the links must lead.</source>
        <translation>Aonde as ligações devem levar.</translation>
    </message>
    <message>
        <source>Which weak point comes first, from the first to the last.</source>
        <translation>Qual ponto fraco vem antes, do primeiro ao último.</translation>
    </message>
    <message>
        <source>With 2, it skips every other one.</source>
        <translation>Com 2, pula um a cada dois.</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
</context>
<context>
    <name>http://modelgrove.org/juice/1</name>
    <message>
        <source>* stands for all.</source>
        <translation>* representa todos.</translation>
    </message>
    <message>
        <source>A cloud of particles that spreads from the place of the trigger.</source>
        <translation>Uma nuvem de partículas que se espalha a partir do local do gatilho.</translation>
    </message>
    <message>
        <source>A field of one of the object&apos;s scripts changes.</source>
        <translation>Um campo de um dos scripts do objeto muda.</translation>
    </message>
    <message>
        <source>A trigger of a class that this language does not know. It is written back as it came.</source>
        <translation>Um gatilho de uma classe que esta linguagem não conhece. É gravado de volta como veio.</translation>
    </message>
    <message>
        <source>Ab in out</source>
        <translation>AB entrada e saída</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>All instances</source>
        <translation>Todas as instâncias</translation>
    </message>
    <message>
        <source>Along direction</source>
        <translation>Ao longo da direção</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Quantidade</translation>
    </message>
    <message>
        <source>An effect of a class that this language does not know. It is written back as it came, and only waits in the preview.</source>
        <translation>Um efeito de uma classe que esta linguagem não conhece. É gravado de volta como veio e, na prévia, apenas espera.</translation>
    </message>
    <message>
        <source>An effect that lasts.</source>
        <translation>Um efeito com duração.</translation>
    </message>
    <message>
        <source>An effect that runs others on objects of its own.</source>
        <translation>Um efeito que executa outros em objetos próprios.</translation>
    </message>
    <message>
        <source>An event that starts effects.</source>
        <translation>Um evento que inicia efeitos.</translation>
    </message>
    <message>
        <source>Angle X</source>
        <translation>Ângulo X</translation>
    </message>
    <message>
        <source>Angle Y</source>
        <translation>Ângulo Y</translation>
    </message>
    <message>
        <source>Angle Z</source>
        <translation>Ângulo Z</translation>
    </message>
    <message>
        <source>Any change</source>
        <translation>Qualquer mudança</translation>
    </message>
    <message>
        <source>Anything that a Squeezer file can hold.</source>
        <translation>Qualquer coisa que um arquivo do Squeezer possa conter.</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Aplica-se a</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Audio clip modulation</source>
        <translation>Modulação de clipe de áudio</translation>
    </message>
    <message>
        <source>Audio clip play</source>
        <translation>Tocar clipe de áudio</translation>
    </message>
    <message>
        <source>Audio synth play</source>
        <translation>Tocar áudio sintetizado</translation>
    </message>
    <message>
        <source>Axis X</source>
        <translation>Eixo X</translation>
    </message>
    <message>
        <source>Axis Y</source>
        <translation>Eixo Y</translation>
    </message>
    <message>
        <source>Axis Z</source>
        <translation>Eixo Z</translation>
    </message>
    <message>
        <source>Back in</source>
        <translation>Recuo entrada</translation>
    </message>
    <message>
        <source>Back in out</source>
        <translation>Recuo entrada e saída</translation>
    </message>
    <message>
        <source>Back out</source>
        <translation>Recuo saída</translation>
    </message>
    <message>
        <source>Becomes false</source>
        <translation>Torna-se falso</translation>
    </message>
    <message>
        <source>Becomes true</source>
        <translation>Torna-se verdadeiro</translation>
    </message>
    <message>
        <source>Begins</source>
        <translation>Começa</translation>
    </message>
    <message>
        <source>Bends the volume or pitch of a game&apos;s audio source. The preview has none.</source>
        <translation>Modula o volume ou o tom de uma fonte de áudio do jogo. A prévia não tem nenhuma.</translation>
    </message>
    <message>
        <source>Bit crush</source>
        <translation>Bit crush</translation>
    </message>
    <message>
        <source>Bit crush sweep</source>
        <translation>Varredura do bit crush</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>Piscar</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>Breaker</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Rajada</translation>
    </message>
    <message>
        <source>Calls into the game. The preview has nothing to call.</source>
        <translation>Faz uma chamada ao jogo. A prévia não tem o que chamar.</translation>
    </message>
    <message>
        <source>Camera background color change</source>
        <translation>Mudança da cor de fundo da câmera</translation>
    </message>
    <message>
        <source>Camera shake</source>
        <translation>Tremor de câmera</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Cápsula</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoria</translation>
    </message>
    <message>
        <source>Change amount</source>
        <translation>Quantidade da mudança</translation>
    </message>
    <message>
        <source>Change repeat</source>
        <translation>Repetição da mudança</translation>
    </message>
    <message>
        <source>Change speed</source>
        <translation>Velocidade da mudança</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Mudou</translation>
    </message>
    <message>
        <source>Changed and true</source>
        <translation>Mudou e é verdadeiro</translation>
    </message>
    <message>
        <source>Class name</source>
        <translation>Nome da classe</translation>
    </message>
    <message>
        <source>Color A</source>
        <translation>Cor A</translation>
    </message>
    <message>
        <source>Color B</source>
        <translation>Cor B</translation>
    </message>
    <message>
        <source>Color G</source>
        <translation>Cor G</translation>
    </message>
    <message>
        <source>Color R</source>
        <translation>Cor R</translation>
    </message>
    <message>
        <source>Color tween</source>
        <translation>Tween de cor</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparação</translation>
    </message>
    <message>
        <source>Component type</source>
        <translation>Tipo de componente</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Compressão</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condição</translation>
    </message>
    <message>
        <source>Cone flat</source>
        <translation>Cone plano</translation>
    </message>
    <message>
        <source>Cone round</source>
        <translation>Cone arredondado</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contato</translation>
    </message>
    <message>
        <source>Continuous rotation</source>
        <translation>Rotação contínua</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>Cooldown</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Contagem</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Cubo</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Cilindro</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>Decaimento</translation>
    </message>
    <message>
        <source>Deforms its target along the trigger&apos;s direction, and lets it spring back.</source>
        <translation>Deforma o alvo na direção do gatilho e o deixa voltar como uma mola.</translation>
    </message>
    <message>
        <source>Degrees a second.</source>
        <translation>Graus por segundo.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Atraso</translation>
    </message>
    <message>
        <source>Delay between loops</source>
        <translation>Atraso entre loops</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descrição</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Destruir</translation>
    </message>
    <message>
        <source>Direction factor</source>
        <translation>Fator de direção</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>Desativar</translation>
    </message>
    <message>
        <source>Disable renderer</source>
        <translation>Desativar renderizador</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Desativado</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrasto</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Duty</source>
        <translation>Largura de pulso</translation>
    </message>
    <message>
        <source>Duty sweep</source>
        <translation>Varredura da largura de pulso</translation>
    </message>
    <message>
        <source>Each run lasts anything from the shortest duration to the duration.</source>
        <translation>Cada execução dura algo entre a duração mínima e a duração.</translation>
    </message>
    <message>
        <source>Each run waits anything up to the delay.</source>
        <translation>Cada execução espera um tempo qualquer até o atraso.</translation>
    </message>
    <message>
        <source>Eases a colour.</source>
        <translation>Interpola uma cor.</translation>
    </message>
    <message>
        <source>Eases a field of a game&apos;s script. The preview has none.</source>
        <translation>Interpola um campo de um script do jogo. A prévia não tem nenhum.</translation>
    </message>
    <message>
        <source>Eases a value towards another.</source>
        <translation>Interpola um valor em direção a outro.</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Suavização</translation>
    </message>
    <message>
        <source>Easing back</source>
        <translation>Suavização da volta</translation>
    </message>
    <message>
        <source>Editor value</source>
        <translation>Valor do editor</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efeito</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efeitos</translation>
    </message>
    <message>
        <source>Effects that run on each of those objects.</source>
        <translation>Efeitos executados em cada um desses objetos.</translation>
    </message>
    <message>
        <source>Effects that start together, and the objects that they act on.</source>
        <translation>Efeitos que começam juntos, e os objetos sobre os quais agem.</translation>
    </message>
    <message>
        <source>Effects under an unknown field. They are written back, and not played.</source>
        <translation>Efeitos sob um campo desconhecido. São gravados de volta, mas não reproduzidos.</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Elemento</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>Ativar</translation>
    </message>
    <message>
        <source>Ends when its earlier siblings have.</source>
        <translation>Termina quando seus irmãos anteriores terminam.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Igual</translation>
    </message>
    <message>
        <source>Event name</source>
        <translation>Nome do evento</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>Explosão</translation>
    </message>
    <message>
        <source>Expo in</source>
        <translation>Expo entrada</translation>
    </message>
    <message>
        <source>Expo in out</source>
        <translation>Expo entrada e saída</translation>
    </message>
    <message>
        <source>Expo out</source>
        <translation>Expo saída</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Fires the custom triggers with this name.</source>
        <translation>Dispara os gatilhos personalizados com este nome.</translation>
    </message>
    <message>
        <source>Follow ups</source>
        <translation>Efeitos seguintes</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Segue</translation>
    </message>
    <message>
        <source>Force X</source>
        <translation>Força X</translation>
    </message>
    <message>
        <source>Force Y</source>
        <translation>Força Y</translation>
    </message>
    <message>
        <source>Force Z</source>
        <translation>Força Z</translation>
    </message>
    <message>
        <source>Freeze frame</source>
        <translation>Congelar quadro</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequência</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>From 1 to 10.</source>
        <translation>De 1 a 10.</translation>
    </message>
    <message>
        <source>From A</source>
        <translation>De A</translation>
    </message>
    <message>
        <source>From B</source>
        <translation>De B</translation>
    </message>
    <message>
        <source>From G</source>
        <translation>De G</translation>
    </message>
    <message>
        <source>From R</source>
        <translation>De R</translation>
    </message>
    <message>
        <source>From X</source>
        <translation>De X</translation>
    </message>
    <message>
        <source>From Y</source>
        <translation>De Y</translation>
    </message>
    <message>
        <source>From Z</source>
        <translation>De Z</translation>
    </message>
    <message>
        <source>Fullscreen flash</source>
        <translation>Clarão em tela cheia</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravidade</translation>
    </message>
    <message>
        <source>Greater</source>
        <translation>Maior</translation>
    </message>
    <message>
        <source>Greater or equal</source>
        <translation>Maior ou igual</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Hides and shows its target in turn.</source>
        <translation>Oculta e mostra o alvo alternadamente.</translation>
    </message>
    <message>
        <source>Hides its target.</source>
        <translation>Oculta o alvo.</translation>
    </message>
    <message>
        <source>High pass</source>
        <translation>Passa-alta</translation>
    </message>
    <message>
        <source>High pass sweep</source>
        <translation>Varredura do passa-alta</translation>
    </message>
    <message>
        <source>How long they take to spread.</source>
        <translation>Quanto tempo levam para se espalhar.</translation>
    </message>
    <message>
        <source>How much of it goes along each axis.</source>
        <translation>Quanto disso vai ao longo de cada eixo.</translation>
    </message>
    <message>
        <source>How often a loop runs again; -1 for ever.</source>
        <translation>Quantas vezes um loop se repete; -1 para sempre.</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Impacto</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensidade</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>Inverse cone</source>
        <translation>Cone invertido</translation>
    </message>
    <message>
        <source>Inverse semi sphere</source>
        <translation>Semiesfera invertida</translation>
    </message>
    <message>
        <source>Invoke unity event</source>
        <translation>Invocar evento da Unity</translation>
    </message>
    <message>
        <source>It goes by the trigger&apos;s direction too.</source>
        <translation>Também segue a direção do gatilho.</translation>
    </message>
    <message>
        <source>It is skipped for this long after it was started.</source>
        <translation>É ignorado por este tempo depois de iniciado.</translation>
    </message>
    <message>
        <source>It is skipped, with all below it.</source>
        <translation>É ignorado, com tudo abaixo dele.</translation>
    </message>
    <message>
        <source>It starts from a value of its own, not from the present one.</source>
        <translation>Parte de um valor próprio, não do atual.</translation>
    </message>
    <message>
        <source>Jolts its target about.</source>
        <translation>Sacode o alvo.</translation>
    </message>
    <message>
        <source>Jolts the camera about.</source>
        <translation>Sacode a câmera.</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Pulo</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Mantido</translation>
    </message>
    <message>
        <source>Kept list</source>
        <translation>Lista mantida</translation>
    </message>
    <message>
        <source>Kept lists</source>
        <translation>Listas mantidas</translation>
    </message>
    <message>
        <source>Lays a colour over the whole picture.</source>
        <translation>Aplica uma cor sobre a imagem inteira.</translation>
    </message>
    <message>
        <source>Leaves a copy of its target behind each time.</source>
        <translation>Deixa para trás uma cópia do alvo a cada vez.</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Menor</translation>
    </message>
    <message>
        <source>Less or equal</source>
        <translation>Menor ou igual</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Tempo de vida</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Lists of effects under fields that this language does not know.</source>
        <translation>Listas de efeitos sob campos que esta linguagem não conhece.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Loop</translation>
    </message>
    <message>
        <source>Looper</source>
        <translation>Repetidor</translation>
    </message>
    <message>
        <source>Low pass</source>
        <translation>Passa-baixa</translation>
    </message>
    <message>
        <source>Low pass sweep</source>
        <translation>Varredura do passa-baixa</translation>
    </message>
    <message>
        <source>Lowest frequency</source>
        <translation>Frequência mínima</translation>
    </message>
    <message>
        <source>Makes a copy of its target, which may follow it.</source>
        <translation>Cria uma cópia do alvo, que pode segui-lo.</translation>
    </message>
    <message>
        <source>Makes many objects at once.</source>
        <translation>Cria muitos objetos de uma vez.</translation>
    </message>
    <message>
        <source>Makes objects, which a Destroy must clean up.</source>
        <translation>Cria objetos, que um Destruir precisa limpar.</translation>
    </message>
    <message>
        <source>Makes the size of its target quiver.</source>
        <translation>Faz o tamanho do alvo oscilar.</translation>
    </message>
    <message>
        <source>Material color change</source>
        <translation>Mudança da cor do material</translation>
    </message>
    <message>
        <source>Modulate pitch</source>
        <translation>Modular tom</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movimento</translation>
    </message>
    <message>
        <source>Moves its target.</source>
        <translation>Move o alvo.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Em movimento</translation>
    </message>
    <message>
        <source>Mutate on execution</source>
        <translation>Mutar ao executar</translation>
    </message>
    <message>
        <source>Mutation, regeneration and evolution neither change nor remove it.</source>
        <translation>Mutação, regeração e evolução não o alteram nem o removem.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruído</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Not equal</source>
        <translation>Diferente</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Offset X</source>
        <translation>Deslocamento X</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>Deslocamento Y</translation>
    </message>
    <message>
        <source>Offset Z</source>
        <translation>Deslocamento Z</translation>
    </message>
    <message>
        <source>Offspring</source>
        <translation>Descendentes</translation>
    </message>
    <message>
        <source>On collision</source>
        <translation>Ao colidir</translation>
    </message>
    <message>
        <source>On custom event</source>
        <translation>Em evento personalizado</translation>
    </message>
    <message>
        <source>On destroy</source>
        <translation>Ao destruir</translation>
    </message>
    <message>
        <source>On disable</source>
        <translation>Ao desativar</translation>
    </message>
    <message>
        <source>On move</source>
        <translation>Ao mover</translation>
    </message>
    <message>
        <source>On rotate</source>
        <translation>Ao girar</translation>
    </message>
    <message>
        <source>On start</source>
        <translation>Ao iniciar</translation>
    </message>
    <message>
        <source>On state changed</source>
        <translation>Ao mudar de estado</translation>
    </message>
    <message>
        <source>One bright shape at the place of the trigger.</source>
        <translation>Uma forma brilhante no local do gatilho.</translation>
    </message>
    <message>
        <source>Only waits.</source>
        <translation>Apenas espera.</translation>
    </message>
    <message>
        <source>Overtone falloff</source>
        <translation>Queda dos harmônicos</translation>
    </message>
    <message>
        <source>Overtones</source>
        <translation>Harmônicos</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Pai</translation>
    </message>
    <message>
        <source>Particle puff</source>
        <translation>Nuvem de partículas</translation>
    </message>
    <message>
        <source>Particle scatter</source>
        <translation>Espalhar partículas</translation>
    </message>
    <message>
        <source>Particles that fly off along the trigger&apos;s direction.</source>
        <translation>Partículas que saem voando na direção do gatilho.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Phaser offset</source>
        <translation>Deslocamento do phaser</translation>
    </message>
    <message>
        <source>Phaser sweep</source>
        <translation>Varredura do phaser</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Coleta</translation>
    </message>
    <message>
        <source>Pieces that together are as large as its target.</source>
        <translation>Pedaços que, juntos, têm o tamanho do alvo.</translation>
    </message>
    <message>
        <source>Pink noise</source>
        <translation>Ruído rosa</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Player move</source>
        <translation>Movimento do jogador</translation>
    </message>
    <message>
        <source>Plays a synthesised sound. Its numbers are those of sfxr, from 0 or -1 to 1.</source>
        <translation>Toca um som sintetizado. Seus números são os do sfxr, de 0 ou -1 a 1.</translation>
    </message>
    <message>
        <source>Plays one of the game&apos;s own clips, which the preview does not have.</source>
        <translation>Toca um dos clipes do próprio jogo, que a prévia não tem.</translation>
    </message>
    <message>
        <source>Positional flash</source>
        <translation>Clarão posicional</translation>
    </message>
    <message>
        <source>Primitive</source>
        <translation>Primitiva</translation>
    </message>
    <message>
        <source>Projectile move</source>
        <translation>Movimento de projétil</translation>
    </message>
    <message>
        <source>Property tween</source>
        <translation>Tween de propriedade</translation>
    </message>
    <message>
        <source>Puff shape</source>
        <translation>Forma da nuvem</translation>
    </message>
    <message>
        <source>Punch</source>
        <translation>Punch</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Quad in</source>
        <translation>Quad entrada</translation>
    </message>
    <message>
        <source>Quad in out</source>
        <translation>Quad entrada e saída</translation>
    </message>
    <message>
        <source>Quad out</source>
        <translation>Quad saída</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Enfileirar</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Raio</translation>
    </message>
    <message>
        <source>Ragdoll</source>
        <translation>Ragdoll</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatório</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>Início aleatório</translation>
    </message>
    <message>
        <source>Randomize delay</source>
        <translation>Atraso aleatório</translation>
    </message>
    <message>
        <source>Randomize duration</source>
        <translation>Duração aleatória</translation>
    </message>
    <message>
        <source>Rate X</source>
        <translation>Taxa X</translation>
    </message>
    <message>
        <source>Rate Y</source>
        <translation>Taxa Y</translation>
    </message>
    <message>
        <source>Rate Z</source>
        <translation>Taxa Z</translation>
    </message>
    <message>
        <source>React to</source>
        <translation>Reagir a</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receita</translation>
    </message>
    <message>
        <source>Recolours or fades its target.</source>
        <translation>Muda a cor do alvo ou o esmaece.</translation>
    </message>
    <message>
        <source>Recolours the background.</source>
        <translation>Muda a cor do fundo.</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>Relativo</translation>
    </message>
    <message>
        <source>Removes its target.</source>
        <translation>Remove o alvo.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Repeat speed</source>
        <translation>Velocidade de repetição</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Resizes its target.</source>
        <translation>Redimensiona o alvo.</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>Ressonância</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Rocks its target to and fro.</source>
        <translation>Balança o alvo de um lado para o outro.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Rotate towards direction</source>
        <translation>Girar para a direção</translation>
    </message>
    <message>
        <source>Saved effects, without a trigger.</source>
        <translation>Efeitos salvos, sem gatilho.</translation>
    </message>
    <message>
        <source>Saw</source>
        <translation>Serra</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Scale X</source>
        <translation>Escala X</translation>
    </message>
    <message>
        <source>Scale Y</source>
        <translation>Escala Y</translation>
    </message>
    <message>
        <source>Scale Z</source>
        <translation>Escala Z</translation>
    </message>
    <message>
        <source>Second change amount</source>
        <translation>Quantidade da 2ª mudança</translation>
    </message>
    <message>
        <source>Second change speed</source>
        <translation>Velocidade da 2ª mudança</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Seletor</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>O próprio</translation>
    </message>
    <message>
        <source>Semi sphere</source>
        <translation>Semiesfera</translation>
    </message>
    <message>
        <source>Set from value</source>
        <translation>Definir valor inicial</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Tremor</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Shatter</source>
        <translation>Estilhaçar</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Tiro</translation>
    </message>
    <message>
        <source>Shortest duration</source>
        <translation>Duração mínima</translation>
    </message>
    <message>
        <source>Shows again</source>
        <translation>Reaparece</translation>
    </message>
    <message>
        <source>Siblings start together, and follow-ups when their parent has ended.</source>
        <translation>Os irmãos começam juntos, e os efeitos seguintes, quando o pai termina.</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Seno</translation>
    </message>
    <message>
        <source>Sine in</source>
        <translation>Seno entrada</translation>
    </message>
    <message>
        <source>Sine in out</source>
        <translation>Seno entrada e saída</translation>
    </message>
    <message>
        <source>Sine out</source>
        <translation>Seno saída</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Deslize</translation>
    </message>
    <message>
        <source>Slide change</source>
        <translation>Variação do deslize</translation>
    </message>
    <message>
        <source>Slow motion and freezes do not affect it.</source>
        <translation>Câmera lenta e congelamentos não o afetam.</translation>
    </message>
    <message>
        <source>Slows the game down or speeds it up.</source>
        <translation>Desacelera ou acelera o jogo.</translation>
    </message>
    <message>
        <source>Smooth time</source>
        <translation>Tempo de suavização</translation>
    </message>
    <message>
        <source>Spawn copy</source>
        <translation>Criar cópia</translation>
    </message>
    <message>
        <source>Spawner</source>
        <translation>Spawner</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Spins its target.</source>
        <translation>Faz o alvo rodopiar.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrado</translation>
    </message>
    <message>
        <source>Squash and stretch</source>
        <translation>Achatar e esticar</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Acúmulo</translation>
    </message>
    <message>
        <source>Starts its follow-ups at the end of each lap.</source>
        <translation>Inicia seus efeitos seguintes ao fim de cada volta.</translation>
    </message>
    <message>
        <source>Starts one of its follow-ups, by chance.</source>
        <translation>Inicia um dos seus efeitos seguintes, ao acaso.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Permanecer</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Imagem estática</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Stops the game for a moment.</source>
        <translation>Para o jogo por um instante.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Esticar</translation>
    </message>
    <message>
        <source>Sustain</source>
        <translation>Sustentação</translation>
    </message>
    <message>
        <source>Switches its target off.</source>
        <translation>Desativa o alvo.</translation>
    </message>
    <message>
        <source>Switches its target on.</source>
        <translation>Ativa o alvo.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Tags; * stands for all.</source>
        <translation>Tags; * representa todas.</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>Tangente</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Alvo</translation>
    </message>
    <message>
        <source>Target tag</source>
        <translation>Tag do alvo</translation>
    </message>
    <message>
        <source>The game objects that get these triggers.</source>
        <translation>Os objetos do jogo que recebem estes gatilhos.</translation>
    </message>
    <message>
        <source>The game or an effect raises a named event.</source>
        <translation>O jogo ou um efeito dispara um evento nomeado.</translation>
    </message>
    <message>
        <source>The goal is added to the starting value.</source>
        <translation>O valor final é somado ao inicial.</translation>
    </message>
    <message>
        <source>The juice of one kind of game object. Times are seconds, lengths metres and angles degrees; Y is up.</source>
        <translation>O juice de um tipo de objeto do jogo. Tempos em segundos, comprimentos em metros e ângulos em graus; Y aponta para cima.</translation>
    </message>
    <message>
        <source>The object appears.</source>
        <translation>O objeto aparece.</translation>
    </message>
    <message>
        <source>The object is destroyed.</source>
        <translation>O objeto é destruído.</translation>
    </message>
    <message>
        <source>The object is switched off.</source>
        <translation>O objeto é desativado.</translation>
    </message>
    <message>
        <source>The object meets another. Effects get the point of contact and its normal.</source>
        <translation>O objeto toca em outro. Os efeitos recebem o ponto de contato e sua normal.</translation>
    </message>
    <message>
        <source>The object moves, turns or stops. Effects get its direction.</source>
        <translation>O objeto se move, vira ou para. Os efeitos recebem sua direção.</translation>
    </message>
    <message>
        <source>The object rotates.</source>
        <translation>O objeto gira.</translation>
    </message>
    <message>
        <source>The share of speed lost in each frame.</source>
        <translation>A fração da velocidade perdida a cada quadro.</translation>
    </message>
    <message>
        <source>The spread about this axis.</source>
        <translation>A dispersão em torno deste eixo.</translation>
    </message>
    <message>
        <source>Throws its target along the trigger&apos;s direction. The target is its offspring.</source>
        <translation>Arremessa o alvo na direção do gatilho. O alvo é seu descendente.</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>Escala de tempo</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>Temporizado</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Até</translation>
    </message>
    <message>
        <source>To A</source>
        <translation>Até A</translation>
    </message>
    <message>
        <source>To B</source>
        <translation>Até B</translation>
    </message>
    <message>
        <source>To G</source>
        <translation>Até G</translation>
    </message>
    <message>
        <source>To R</source>
        <translation>Até R</translation>
    </message>
    <message>
        <source>To X</source>
        <translation>Até X</translation>
    </message>
    <message>
        <source>To Y</source>
        <translation>Até Y</translation>
    </message>
    <message>
        <source>To Z</source>
        <translation>Até Z</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Velocidade máxima</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Rastro</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Transladar</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triângulo</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Gatilho</translation>
    </message>
    <message>
        <source>Trigger custom event</source>
        <translation>Disparar evento personalizado</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Gatilhos</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Vira</translation>
    </message>
    <message>
        <source>Turns its target towards the trigger&apos;s direction.</source>
        <translation>Vira o alvo para a direção do gatilho.</translation>
    </message>
    <message>
        <source>Turns its target.</source>
        <translation>Gira o alvo.</translation>
    </message>
    <message>
        <source>Tween</source>
        <translation>Tween</translation>
    </message>
    <message>
        <source>Unknown effect</source>
        <translation>Efeito desconhecido</translation>
    </message>
    <message>
        <source>Unknown trigger</source>
        <translation>Gatilho desconhecido</translation>
    </message>
    <message>
        <source>Unscaled time</source>
        <translation>Tempo sem escala</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Vibrato depth</source>
        <translation>Profundidade do vibrato</translation>
    </message>
    <message>
        <source>Vibrato speed</source>
        <translation>Velocidade do vibrato</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Wait for above</source>
        <translation>Esperar os de cima</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Onda</translation>
    </message>
    <message>
        <source>What happens if it is still running on its target.</source>
        <translation>O que acontece se ainda estiver em execução no alvo.</translation>
    </message>
    <message>
        <source>What the Squeezer file had here that this language has no place for, as JSON. It is written back.</source>
        <translation>O que o arquivo do Squeezer tinha aqui e não tem lugar nesta linguagem, em JSON. É gravado de volta.</translation>
    </message>
    <message>
        <source>What the generator makes for this group.</source>
        <translation>O que o gerador cria para este grupo.</translation>
    </message>
    <message>
        <source>While true</source>
        <translation>Enquanto verdadeiro</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>Assobio</translation>
    </message>
    <message>
        <source>Wiggle</source>
        <translation>Balanço</translation>
    </message>
    <message>
        <source>Wobble</source>
        <translation>Oscilação</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>Ceder</translation>
    </message>
    <message>
        <source>Yoyo</source>
        <translation>Ioiô</translation>
    </message>
    <message>
        <source>Audio clip</source>
        <translation>Clipe de áudio</translation>
    </message>
    <message>
        <source>Background colour</source>
        <translation>Cor de fundo</translation>
    </message>
    <message>
        <source>Clip modulation</source>
        <translation>Modulação de clipe</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Cópia</translation>
    </message>
    <message>
        <source>Face direction</source>
        <translation>Virar para a direção</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Clarão</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Congelar</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>On state change</source>
        <translation>Ao mudar de estado</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Um destes</translation>
    </message>
    <message>
        <source>Raise event</source>
        <translation>Disparar evento</translation>
    </message>
    <message>
        <source>Screen flash</source>
        <translation>Clarão na tela</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Rodopiar</translation>
    </message>
    <message>
        <source>Unity event</source>
        <translation>Evento da Unity</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Ao ocorrer %1</translation>
    </message>
    <message>
        <source>On hitting %1</source>
        <translation>Ao atingir %1</translation>
    </message>
    <message>
        <source>Puff of %1</source>
        <translation>Nuvem de %1</translation>
    </message>
    <message>
        <source>Scatter of %1</source>
        <translation>Dispersão de %1</translation>
    </message>
    <message>
        <source>Shatter into %1</source>
        <translation>Estilhaçar em %1</translation>
    </message>
    <message>
        <source>Squash</source>
        <translation>Achatar</translation>
    </message>
</context>
<context>
    <name>http://modelgrove.org/levels/1</name>
    <message>
        <source>A grid of cells. X runs to the right and Y down, both from 0.</source>
        <translation>Uma grade de células. X cresce para a direita e Y para baixo, ambos a partir de 0.</translation>
    </message>
    <message>
        <source>A place in the level.</source>
        <translation>Um lugar no nível.</translation>
    </message>
    <message>
        <source>A tile of the game.</source>
        <translation>Um tile do jogo.</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Célula</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Células</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Porta</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Leste</translation>
    </message>
    <message>
        <source>Elevations</source>
        <translation>Elevações</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Extremidade</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Orientação</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>It hangs on the wall that it faces, or is a door on that side of its cell.</source>
        <translation>Fica pendurado na parede para a qual está voltado, ou é uma porta nesse lado da célula.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Item</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Tipos</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escada de mão</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Level object</source>
        <translation>Objeto do nível</translation>
    </message>
    <message>
        <source>Locked cells</source>
        <translation>Células bloqueadas</translation>
    </message>
    <message>
        <source>Modelgrove chose the place, because the level did not say.</source>
        <translation>O Modelgrove escolheu o lugar, porque o nível não o indicava.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Nobody can walk on it.</source>
        <translation>Ninguém pode andar sobre ele.</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstáculo</translation>
    </message>
    <message>
        <source>On edge</source>
        <translation>Na borda</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>Fosso</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Proposta</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Row by row: 0 for any wall, 1 for any floor, and from 2 on the tile kinds in their order.</source>
        <translation>Linha por linha: 0 para qualquer parede, 1 para qualquer piso e, de 2 em diante, os tipos de tile em ordem.</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Something in the level. Suggestions leave its cells as they are.</source>
        <translation>Algo no nível. As sugestões deixam suas células como estão.</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sul</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation>Escada para baixo</translation>
    </message>
    <message>
        <source>Stairs up</source>
        <translation>Escada para cima</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Alvo</translation>
    </message>
    <message>
        <source>Teleporter</source>
        <translation>Teletransporte</translation>
    </message>
    <message>
        <source>The cells that must not change, each as Y times the width plus X.</source>
        <translation>As células que não podem mudar, cada uma como Y vezes a largura mais X.</translation>
    </message>
    <message>
        <source>The height of each cell&apos;s floor. A flat level has none.</source>
        <translation>A altura do piso de cada célula. Um nível plano não tem nenhuma.</translation>
    </message>
    <message>
        <source>Tile kind</source>
        <translation>Tipo de tile</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Oeste</translation>
    </message>
    <message>
        <source>What it means for paths.</source>
        <translation>O que significa para os caminhos.</translation>
    </message>
    <message>
        <source>What its game calls it.</source>
        <translation>Como é chamado no jogo.</translation>
    </message>
    <message>
        <source>Where in this level a teleporter leads.</source>
        <translation>Para onde um teletransporte leva neste nível.</translation>
    </message>
    <message>
        <source>Where the player comes in or leaves.</source>
        <translation>Onde o jogador entra ou sai.</translation>
    </message>
    <message>
        <source>Which level or layer of its game&apos;s file it came from.</source>
        <translation>De qual nível ou camada do arquivo do jogo ele veio.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
</context>
<context>
    <name>http://modelgrove.org/particles/1</name>
    <message>
        <source>0 emits from the surface or rim only, and 1 from the whole inside.</source>
        <translation>0 emite só da superfície ou da borda, e 1, de todo o interior.</translation>
    </message>
    <message>
        <source>2 plays it twice as fast.</source>
        <translation>2 reproduz com o dobro da velocidade.</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>A colour that may vary over time and between particles.</source>
        <translation>Uma cor que pode variar no tempo e entre partículas.</translation>
    </message>
    <message>
        <source>A cone may emit from its volume, and a box from its shell or edges.</source>
        <translation>Um cone pode emitir do seu volume, e uma caixa, da sua casca ou das arestas.</translation>
    </message>
    <message>
        <source>A looping system starts as if it had run for a cycle. The preview always does.</source>
        <translation>Um sistema em loop começa como se já tivesse rodado um ciclo. A prévia sempre faz isso.</translation>
    </message>
    <message>
        <source>A number that may vary over time and between particles. The feature that holds it states its search range.</source>
        <translation>Um número que pode variar no tempo e entre partículas. A característica que o contém define seu intervalo de busca.</translation>
    </message>
    <message>
        <source>A particle&apos;s width.</source>
        <translation>A largura de uma partícula.</translation>
    </message>
    <message>
        <source>A picture file, in place of the sprite. A relative path starts at the model.</source>
        <translation>Um arquivo de imagem, no lugar do sprite. Um caminho relativo parte do modelo.</translation>
    </message>
    <message>
        <source>A place in the tree that has no system of its own.</source>
        <translation>Um lugar na árvore que não tem sistema próprio.</translation>
    </message>
    <message>
        <source>A stretched particle is drawn out along its motion.</source>
        <translation>Uma partícula esticada é alongada na direção do seu movimento.</translation>
    </message>
    <message>
        <source>A velocity that is added to a particle&apos;s own, or an acceleration.</source>
        <translation>Uma velocidade somada à da própria partícula, ou uma aceleração.</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Ativo</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Aditiva</translation>
    </message>
    <message>
        <source>Adds the distance that it travels in this many seconds.</source>
        <translation>Soma a distância que ela percorre neste número de segundos.</translation>
    </message>
    <message>
        <source>Along the direction that the shape gives; backwards if negative.</source>
        <translation>Na direção dada pela forma; para trás, se for negativa.</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>Alpha from grey</source>
        <translation>Alfa a partir do cinza</translation>
    </message>
    <message>
        <source>Alpha key</source>
        <translation>Chave de alfa</translation>
    </message>
    <message>
        <source>Alpha keys</source>
        <translation>Chaves de alfa</translation>
    </message>
    <message>
        <source>An infinite slope makes a step.</source>
        <translation>Uma inclinação infinita forma um degrau.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ângulo</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Arco</translation>
    </message>
    <message>
        <source>As a share of the particle&apos;s.</source>
        <translation>Como fração do valor da partícula.</translation>
    </message>
    <message>
        <source>As in Unity: Z points away from the viewer, and rotations are made about Z, then X, then Y. Shapes emit along Z.</source>
        <translation>Como na Unity: Z aponta para longe do observador, e as rotações são feitas em torno de Z, depois X, depois Y. As formas emitem ao longo de Z.</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Between its firings.</source>
        <translation>Entre seus disparos.</translation>
    </message>
    <message>
        <source>Between the cone&apos;s axis and its side.</source>
        <translation>Entre o eixo do cone e sua lateral.</translation>
    </message>
    <message>
        <source>Billboard</source>
        <translation>Billboard</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>Nascimento</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mescla</translation>
    </message>
    <message>
        <source>Blends each particle&apos;s direction towards a random one.</source>
        <translation>Mistura a direção de cada partícula com uma aleatória.</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caixa</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Rajada</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>Rajadas</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Clockwise.</source>
        <translation>No sentido horário.</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Colisão</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>Color key</source>
        <translation>Chave de cor</translation>
    </message>
    <message>
        <source>Color keys</source>
        <translation>Chaves de cor</translation>
    </message>
    <message>
        <source>Color over lifetime</source>
        <translation>Cor ao longo da vida</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>Colour and opacity have keys of their own. Without keys it is opaque white.</source>
        <translation>A cor e a opacidade têm chaves próprias. Sem chaves, é branco opaco.</translation>
    </message>
    <message>
        <source>Colour over lifetime</source>
        <translation>Cor ao longo da vida</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Cone</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Contagem</translation>
    </message>
    <message>
        <source>Cubic Hermite segments between keys. Without keys it is 1 throughout.</source>
        <translation>Segmentos cúbicos de Hermite entre as chaves. Sem chaves, vale sempre 1.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>Curve mode</source>
        <translation>Modo da curva</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Ciclos</translation>
    </message>
    <message>
        <source>Dampen</source>
        <translation>Amortecer</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortecimento</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Morte</translation>
    </message>
    <message>
        <source>Degrees a second, clockwise.</source>
        <translation>Graus por segundo, no sentido horário.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Atraso</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidade</translation>
    </message>
    <message>
        <source>Divides the strength by the frequency.</source>
        <translation>Divide a força pela frequência.</translation>
    </message>
    <message>
        <source>Donut</source>
        <translation>Rosca</translation>
    </message>
    <message>
        <source>Donut radius</source>
        <translation>Raio da rosca</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrasto</translation>
    </message>
    <message>
        <source>Drag by size</source>
        <translation>Arrasto por tamanho</translation>
    </message>
    <message>
        <source>Drag by speed</source>
        <translation>Arrasto por velocidade</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Each particle plays another system, which then does not play by itself.</source>
        <translation>Cada partícula reproduz outro sistema, que então não é reproduzido sozinho.</translation>
    </message>
    <message>
        <source>Eddies that carry particles along.</source>
        <translation>Redemoinhos que carregam as partículas.</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Aresta</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Arestas</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efeito</translation>
    </message>
    <message>
        <source>Emission</source>
        <translation>Emissão</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Ativado</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Flip rotation</source>
        <translation>Inverter rotação</translation>
    </message>
    <message>
        <source>Force over lifetime</source>
        <translation>Força ao longo da vida</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>Fração</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Quadro</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequência</translation>
    </message>
    <message>
        <source>From 0 to 1 through the frames, over the lifetime.</source>
        <translation>De 0 a 1 pelos quadros, ao longo da vida.</translation>
    </message>
    <message>
        <source>From 0 to 1.</source>
        <translation>De 0 a 1.</translation>
    </message>
    <message>
        <source>From the head to the tail.</source>
        <translation>Da cabeça à cauda.</translation>
    </message>
    <message>
        <source>From the start of the cycle.</source>
        <translation>A partir do início do ciclo.</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Gradiente</translation>
    </message>
    <message>
        <source>Gradient mode</source>
        <translation>Modo do gradiente</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravidade</translation>
    </message>
    <message>
        <source>Gravity modifier</source>
        <translation>Modificador de gravidade</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Hemisphere</source>
        <translation>Hemisfério</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>Hierarquia</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>How a particle is drawn.</source>
        <translation>Como uma partícula é desenhada.</translation>
    </message>
    <message>
        <source>How long a particle lives.</source>
        <translation>Quanto tempo uma partícula vive.</translation>
    </message>
    <message>
        <source>How much of the way around the axis emits.</source>
        <translation>Quanto da volta em torno do eixo emite.</translation>
    </message>
    <message>
        <source>How often it fires; 0 for as often as fits into the duration.</source>
        <translation>Quantas vezes dispara; 0 para quantas couberem na duração.</translation>
    </message>
    <message>
        <source>In sRGB.</source>
        <translation>Em sRGB.</translation>
    </message>
    <message>
        <source>In slope</source>
        <translation>Inclinação de entrada</translation>
    </message>
    <message>
        <source>In world space</source>
        <translation>No espaço do mundo</translation>
    </message>
    <message>
        <source>Inherit color</source>
        <translation>Herdar cor</translation>
    </message>
    <message>
        <source>Inherit colour</source>
        <translation>Herdar cor</translation>
    </message>
    <message>
        <source>Inherit duration</source>
        <translation>Herdar duração</translation>
    </message>
    <message>
        <source>Inherit lifetime</source>
        <translation>Herdar tempo de vida</translation>
    </message>
    <message>
        <source>Inherit rotation</source>
        <translation>Herdar rotação</translation>
    </message>
    <message>
        <source>Inherit size</source>
        <translation>Herdar tamanho</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>Its file id in the prefab that it came from.</source>
        <translation>Seu file id no prefab de onde veio.</translation>
    </message>
    <message>
        <source>Its length, in widths.</source>
        <translation>Seu comprimento, em larguras.</translation>
    </message>
    <message>
        <source>Jumps from key to key instead of blending.</source>
        <translation>Salta de chave em chave, em vez de mesclar.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Chaves</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Comprimento</translation>
    </message>
    <message>
        <source>Length scale</source>
        <translation>Escala do comprimento</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Tempo de vida</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>Limit velocity</source>
        <translation>Limitar velocidade</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aparência</translation>
    </message>
    <message>
        <source>Looping</source>
        <translation>Em loop</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Principal</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Many particles at once.</source>
        <translation>Muitas partículas de uma vez.</translation>
    </message>
    <message>
        <source>Max particles</source>
        <translation>Máx. de partículas</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Malha</translation>
    </message>
    <message>
        <source>Min color</source>
        <translation>Cor mín.</translation>
    </message>
    <message>
        <source>Min curve</source>
        <translation>Curva mín.</translation>
    </message>
    <message>
        <source>Min gradient</source>
        <translation>Gradiente mín.</translation>
    </message>
    <message>
        <source>Min max curve</source>
        <translation>Curva mín./máx.</translation>
    </message>
    <message>
        <source>Min max gradient</source>
        <translation>Gradiente mín./máx.</translation>
    </message>
    <message>
        <source>Min value</source>
        <translation>Valor mín.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Multiplies a particle&apos;s colour as it ages.</source>
        <translation>Multiplica a cor de uma partícula conforme ela envelhece.</translation>
    </message>
    <message>
        <source>Multiplies a particle&apos;s size as it ages.</source>
        <translation>Multiplica o tamanho de uma partícula conforme ela envelhece.</translation>
    </message>
    <message>
        <source>Multiplies all colours, as a material does.</source>
        <translation>Multiplica todas as cores, como faz um material.</translation>
    </message>
    <message>
        <source>Multiplies the drag by the particle&apos;s area.</source>
        <translation>Multiplica o arrasto pela área da partícula.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruído</translation>
    </message>
    <message>
        <source>Non negative</source>
        <translation>Não negativo</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Nothing is emitted while this many are alive.</source>
        <translation>Nada é emitido enquanto houver este número de partículas vivas.</translation>
    </message>
    <message>
        <source>Of a cone that emits from its volume.</source>
        <translation>De um cone que emite do seu volume.</translation>
    </message>
    <message>
        <source>Of the tube.</source>
        <translation>Do tubo.</translation>
    </message>
    <message>
        <source>One emitter and the look of its particles. Lengths are metres, times seconds and angles degrees; Y is up.</source>
        <translation>Um emissor e a aparência de suas partículas. Comprimentos em metros, tempos em segundos e ângulos em graus; Y aponta para cima.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidade</translation>
    </message>
    <message>
        <source>Opaque</source>
        <translation>Opaca</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>Other colour</source>
        <translation>Outra cor</translation>
    </message>
    <message>
        <source>Other curve</source>
        <translation>Outra curva</translation>
    </message>
    <message>
        <source>Other gradient</source>
        <translation>Outro gradiente</translation>
    </message>
    <message>
        <source>Other value</source>
        <translation>Outro valor</translation>
    </message>
    <message>
        <source>Otherwise the axes are those of the system.</source>
        <translation>Caso contrário, os eixos são os do sistema.</translation>
    </message>
    <message>
        <source>Out slope</source>
        <translation>Inclinação de saída</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Pai</translation>
    </message>
    <message>
        <source>Particle system</source>
        <translation>Sistema de partículas</translation>
    </message>
    <message>
        <source>Particle systems that play together.</source>
        <translation>Sistemas de partículas reproduzidos juntos.</translation>
    </message>
    <message>
        <source>Particles a second.</source>
        <translation>Partículas por segundo.</translation>
    </message>
    <message>
        <source>Particles for each metre that the emitter moves.</source>
        <translation>Partículas para cada metro que o emissor percorre.</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Posicionamento</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>Positivo</translation>
    </message>
    <message>
        <source>Prewarm</source>
        <translation>Preaquecer</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilidade</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Impulso</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Raio</translation>
    </message>
    <message>
        <source>Radius thickness</source>
        <translation>Espessura do raio</translation>
    </message>
    <message>
        <source>Random color</source>
        <translation>Cor aleatória</translation>
    </message>
    <message>
        <source>Random direction</source>
        <translation>Direção aleatória</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Taxa</translation>
    </message>
    <message>
        <source>Rate over distance</source>
        <translation>Taxa por distância</translation>
    </message>
    <message>
        <source>Rate over time</source>
        <translation>Taxa por tempo</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Proporção</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Retângulo</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Região</translation>
    </message>
    <message>
        <source>Render mode</source>
        <translation>Modo de renderização</translation>
    </message>
    <message>
        <source>Renderer</source>
        <translation>Renderizador</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotação</translation>
    </message>
    <message>
        <source>Rotation X</source>
        <translation>Rotação X</translation>
    </message>
    <message>
        <source>Rotation Y</source>
        <translation>Rotação Y</translation>
    </message>
    <message>
        <source>Rotation Z</source>
        <translation>Rotação Z</translation>
    </message>
    <message>
        <source>Rotation over lifetime</source>
        <translation>Rotação ao longo da vida</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Scale X</source>
        <translation>Escala X</translation>
    </message>
    <message>
        <source>Scale Y</source>
        <translation>Escala Y</translation>
    </message>
    <message>
        <source>Scale Z</source>
        <translation>Escala Z</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Modo de escala</translation>
    </message>
    <message>
        <source>Scroll speed</source>
        <translation>Velocidade de rolagem</translation>
    </message>
    <message>
        <source>Separate axes</source>
        <translation>Eixos separados</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Shape type</source>
        <translation>Tipo de forma</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Casca</translation>
    </message>
    <message>
        <source>Simulation speed</source>
        <translation>Velocidade da simulação</translation>
    </message>
    <message>
        <source>Single row</source>
        <translation>Linha única</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Size affects width</source>
        <translation>Tamanho afeta a largura</translation>
    </message>
    <message>
        <source>Size over lifetime</source>
        <translation>Tamanho ao longo da vida</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origem</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Origens</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Speed limit and drag</source>
        <translation>Limite de velocidade e arrasto</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrado</translation>
    </message>
    <message>
        <source>Start color</source>
        <translation>Cor inicial</translation>
    </message>
    <message>
        <source>Start delay</source>
        <translation>Atraso inicial</translation>
    </message>
    <message>
        <source>Start frame</source>
        <translation>Quadro inicial</translation>
    </message>
    <message>
        <source>Start lifetime</source>
        <translation>Tempo de vida inicial</translation>
    </message>
    <message>
        <source>Start rotation</source>
        <translation>Rotação inicial</translation>
    </message>
    <message>
        <source>Start size</source>
        <translation>Tamanho inicial</translation>
    </message>
    <message>
        <source>Start speed</source>
        <translation>Velocidade inicial</translation>
    </message>
    <message>
        <source>Stepped</source>
        <translation>Em degraus</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Força</translation>
    </message>
    <message>
        <source>Stretched</source>
        <translation>Esticada</translation>
    </message>
    <message>
        <source>Sub emitter</source>
        <translation>Subemissor</translation>
    </message>
    <message>
        <source>Sub emitters</source>
        <translation>Subemissores</translation>
    </message>
    <message>
        <source>Sub-emitters</source>
        <translation>Subemissores</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>Sistemas</translation>
    </message>
    <message>
        <source>Systems with a higher one are drawn over the others.</source>
        <translation>Sistemas com valor maior são desenhados sobre os outros.</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textura</translation>
    </message>
    <message>
        <source>Texture sheet</source>
        <translation>Folha de textura</translation>
    </message>
    <message>
        <source>The constant, or the factor on the curves.</source>
        <translation>A constante, ou o fator aplicado às curvas.</translation>
    </message>
    <message>
        <source>The file id of a system that lies in a nested prefab.</source>
        <translation>O file id de um sistema que está em um prefab aninhado.</translation>
    </message>
    <message>
        <source>The file ids of the systems that its prefab had, with spaces between. Only these may be removed from it.</source>
        <translation>Os file ids dos sistemas que seu prefab tinha, separados por espaços. Só estes podem ser removidos dele.</translation>
    </message>
    <message>
        <source>The length of one cycle of emission.</source>
        <translation>A duração de um ciclo de emissão.</translation>
    </message>
    <message>
        <source>The other of two constants.</source>
        <translation>A outra de duas constantes.</translation>
    </message>
    <message>
        <source>The prefab has other curves for Y and Z, so search leaves this one alone.</source>
        <translation>O prefab tem outras curvas para Y e Z, então a busca não mexe nesta.</translation>
    </message>
    <message>
        <source>The rate at which speed is lost.</source>
        <translation>A taxa de perda de velocidade.</translation>
    </message>
    <message>
        <source>The share of particles that have one.</source>
        <translation>A fração das partículas que têm um.</translation>
    </message>
    <message>
        <source>The share of particles that turn the other way.</source>
        <translation>A fração das partículas que giram no outro sentido.</translation>
    </message>
    <message>
        <source>The share of the excess speed that is lost in a thirtieth of a second.</source>
        <translation>A fração do excesso de velocidade que se perde em 1/30 de segundo.</translation>
    </message>
    <message>
        <source>The texture is a grid of frames.</source>
        <translation>A textura é uma grade de quadros.</translation>
    </message>
    <message>
        <source>The texture&apos;s brightness is its opacity.</source>
        <translation>O brilho da textura é sua opacidade.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Inclinação</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Times the Earth&apos;s gravity; upwards if negative.</source>
        <translation>Múltiplo da gravidade da Terra; para cima, se for negativo.</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tonalidade</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Rastros</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformação</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triângulo</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Gatilho</translation>
    </message>
    <message>
        <source>Turns the shape clockwise: 0 points up, and 180 down.</source>
        <translation>Gira a forma no sentido horário: 0 aponta para cima, e 180, para baixo.</translation>
    </message>
    <message>
        <source>Two colors</source>
        <translation>Duas cores</translation>
    </message>
    <message>
        <source>Two constants</source>
        <translation>Duas constantes</translation>
    </message>
    <message>
        <source>Two curves</source>
        <translation>Duas curvas</translation>
    </message>
    <message>
        <source>Two gradients</source>
        <translation>Dois gradientes</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Usual</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Velocity over lifetime</source>
        <translation>Velocidade ao longo da vida</translation>
    </message>
    <message>
        <source>Velocity scale</source>
        <translation>Escala da velocidade</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Visível</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>What each particle starts with. Curves and gradients here run over the duration.</source>
        <translation>Com o que cada partícula começa. Aqui, curvas e gradientes correm ao longo da duração.</translation>
    </message>
    <message>
        <source>When it is off, all set off straight ahead from one point.</source>
        <translation>Quando desativada, todas partem de um só ponto, direto para a frente.</translation>
    </message>
    <message>
        <source>When particles are born.</source>
        <translation>Quando as partículas nascem.</translation>
    </message>
    <message>
        <source>Where particles are born, and which way they set off.</source>
        <translation>Onde as partículas nascem, e em que direção partem.</translation>
    </message>
    <message>
        <source>Whether particles follow the emitter, or stay behind when it moves.</source>
        <translation>Se as partículas seguem o emissor ou ficam para trás quando ele se move.</translation>
    </message>
    <message>
        <source>Whether the cycle repeats.</source>
        <translation>Se o ciclo se repete.</translation>
    </message>
    <message>
        <source>Which scales count: those of all parents, its own, or those of all for the shape alone.</source>
        <translation>Quais escalas contam: as de todos os pais, a própria, ou as de todos apenas para a forma.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Within the system. The tilt adds to its rotation about Y; a box or rectangle ignores its scale.</source>
        <translation>Dentro do sistema. A inclinação se soma à sua rotação em torno de Y; uma caixa ou um retângulo ignora sua escala.</translation>
    </message>
    <message>
        <source>Without one, the system points up.</source>
        <translation>Sem uma, o sistema aponta para cima.</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
</context>
<context>
    <name>modelgrove::Language</name>
    <message>
        <source>English</source>
        <translation>Português (tradução automática)</translation>
    </message>
</context>
<context>
    <name>modelgrove::Tr</name>
    <message>
        <source>this text has no closing quote</source>
        <translation>este texto não tem aspas de fechamento</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in no declared namespace, so its metamodel is unknown</source>
        <translation>&apos;%1&apos; não está em nenhum namespace declarado, então seu metamodelo é desconhecido</translation>
    </message>
    <message>
        <source>the type &apos;%1&apos; is in no namespace; write it with the prefix of its package</source>
        <translation>o tipo &apos;%1&apos; não está em nenhum namespace; escreva-o com o prefixo do seu pacote</translation>
    </message>
    <message>
        <source>the package &apos;%1&apos; has no class &apos;%2&apos;; the element is kept</source>
        <translation>o pacote &apos;%1&apos; não tem a classe &apos;%2&apos;; o elemento é mantido</translation>
    </message>
    <message>
        <source>Eclipse drops every value of %1, because its type &apos;%2&apos; has no instanceClassName; here they are kept</source>
        <translation>o Eclipse descarta todos os valores de %1, porque seu tipo &apos;%2&apos; não tem instanceClassName; aqui eles são mantidos</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds one object, but the file gives another; it is kept</source>
        <translation>&apos;%1&apos; comporta um só objeto, mas o arquivo traz outro; ele é mantido</translation>
    </message>
    <message>
        <source>%1 cannot take its feature &apos;%2&apos; in this form; it is kept</source>
        <translation>%1 não aceita sua característica &apos;%2&apos; nesta forma; ela é mantida</translation>
    </message>
    <message>
        <source>%1 has no feature &apos;%2&apos;; it is kept</source>
        <translation>%1 não tem a característica &apos;%2&apos;; ela é mantida</translation>
    </message>
    <message>
        <source>the element &apos;%1&apos; cannot stand here; it is kept</source>
        <translation>o elemento &apos;%1&apos; não pode ficar aqui; ele é mantido</translation>
    </message>
    <message>
        <source>the content of &apos;%1&apos; is not part of the model; it is kept</source>
        <translation>o conteúdo de &apos;%1&apos; não faz parte do modelo; ele é mantido</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes whole numbers from %2 to %3</source>
        <translation>&apos;%1&apos; aceita números inteiros de %2 a %3</translation>
    </message>
    <message>
        <source>no variant satisfies the constraints: %L1 were tried, and most were ruled out because %2</source>
        <translation>nenhuma variante satisfaz as restrições: %L1 foram testadas, e a maioria foi descartada porque %2</translation>
    </message>
    <message>
        <source>nothing could be varied in %L1 tries, within the locks, the multiplicities and the seed&apos;s habits</source>
        <translation>nada pôde variar em %L1 tentativas, respeitando os bloqueios, as multiplicidades e os hábitos da semente</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Achados</translation>
    </message>
    <message>
        <source>No player and scenario were found with which the game keeps going against the designers&apos; intent.</source>
        <translation>Não foram encontrados jogador e cenário com os quais o jogo contrarie repetidamente a intenção dos designers.</translation>
    </message>
    <message>
        <source>What</source>
        <translation>O quê</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Suspects</source>
        <translation>Suspeitos</translation>
    </message>
    <message>
        <source>Smallest scenario</source>
        <translation>Menor cenário</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Cenário</translation>
    </message>
    <message>
        <source>First seen in</source>
        <translation>Primeira ocorrência</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Rastro</translation>
    </message>
    <message>
        <source>Files of the duel</source>
        <translation>Arquivos do duelo</translation>
    </message>
    <message>
        <source>%1 and %2, with the seed %3</source>
        <translation>%1 e %2, com a semente %3</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <translation>%1. %2: %3</translation>
    </message>
    <message>
        <source>It could not be played again, so it may be bad luck.</source>
        <translation>Não foi possível reproduzi-lo, então pode ter sido azar.</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Elemento</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Symptom</source>
        <translation>Sintoma</translation>
    </message>
    <message>
        <source>Suspicion</source>
        <translation>Suspeita</translation>
    </message>
    <message>
        <source>Failing traces</source>
        <translation>Rastros com falha</translation>
    </message>
    <message>
        <source>Passing traces</source>
        <translation>Rastros sem falha</translation>
    </message>
    <message>
        <source>The matches of the search that lie furthest from the intent, before any was confirmed.</source>
        <translation>As partidas da busca mais distantes da intenção, antes de qualquer confirmação.</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Desvio</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Desfecho</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Ranked traces</source>
        <translation>Ranking de rastros</translation>
    </message>
    <message>
        <source>Blocked by bug</source>
        <translation>Em blocos por bug</translation>
    </message>
    <message>
        <source>All runs pooled</source>
        <translation>Todas as execuções agrupadas</translation>
    </message>
    <message>
        <source>&apos;with&apos; is only for a &apos;plugin&apos;</source>
        <translation>&apos;with&apos; é só para um &apos;plugin&apos;</translation>
    </message>
    <message>
        <source>the run of &apos;%1&apos; on &apos;%2&apos; with seed %3 failed: %4</source>
        <translation>a execução de &apos;%1&apos; em &apos;%2&apos; com a semente %3 falhou: %4</translation>
    </message>
    <message>
        <source>%1 must be taken over first</source>
        <translation>é preciso incorporar %1 primeiro</translation>
    </message>
    <message>
        <source>the move of %1 must be taken over first</source>
        <translation>é preciso incorporar primeiro a movimentação de %1</translation>
    </message>
    <message>
        <source>%1 is in the way, so its change must be taken over first</source>
        <translation>%1 está no caminho, então é preciso incorporar sua alteração primeiro</translation>
    </message>
    <message>
        <source>Entry &apos;%1&apos;</source>
        <translation>Entrada &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Element &apos;%1&apos;</source>
        <translation>Elemento &apos;%1&apos;</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 at %2 of %3</source>
        <translation>%1 em %2 de %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; of %2</source>
        <translation>&apos;%1&apos; de %2</translation>
    </message>
    <message>
        <source>the roots</source>
        <translation>raízes do modelo</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>não definido</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>%1: its xmi:id changed from %2 to %3</source>
        <translation>%1: seu xmi:id mudou de %2 para %3</translation>
    </message>
    <message>
        <source>%1: its unknown class changed from %2 to %3</source>
        <translation>%1: sua classe desconhecida mudou de %2 para %3</translation>
    </message>
    <message>
        <source>%1: its unknown content changed from %2 to %3</source>
        <translation>%1: seu conteúdo desconhecido mudou de %2 para %3</translation>
    </message>
    <message>
        <source>%1 was added to %2</source>
        <translation>Adicionou-se %1 a %2</translation>
    </message>
    <message>
        <source>%1 was removed from %2</source>
        <translation>Removeu-se %1 de %2</translation>
    </message>
    <message>
        <source>%1 moved from position %2 to %3 in %4</source>
        <translation>%1 passou da posição %2 para a %3 em %4</translation>
    </message>
    <message>
        <source>%1 moved from %2 to %3</source>
        <translation>%1 passou de %2 para %3</translation>
    </message>
    <message>
        <source>%1: %2 was added to &apos;%3&apos;</source>
        <translation>%1: adicionou-se %2 a &apos;%3&apos;</translation>
    </message>
    <message>
        <source>%1: %2 was removed from &apos;%3&apos;</source>
        <translation>%1: removeu-se %2 de &apos;%3&apos;</translation>
    </message>
    <message>
        <source>%1: %2 moved from position %3 to %4 in &apos;%5&apos;</source>
        <translation>%1: %2 passou da posição %3 para a %4 em &apos;%5&apos;</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; now refers to another %3</source>
        <translation>%1: &apos;%2&apos; agora se refere a outro objeto %3</translation>
    </message>
    <message>
        <source>%1: value %2 of &apos;%3&apos; changed from %4 to %5</source>
        <translation>%1: o valor %2 de &apos;%3&apos; mudou de %4 para %5</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; changed from %3 to %4</source>
        <translation>%1: &apos;%2&apos; mudou de %3 para %4</translation>
    </message>
    <message>
        <source>this model&apos;s language has no class %1</source>
        <translation>a linguagem deste modelo não tem a classe %1</translation>
    </message>
    <message>
        <source>this model&apos;s language has no feature like %1</source>
        <translation>a linguagem deste modelo não tem uma característica como %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no room for another object</source>
        <translation>&apos;%1&apos; não tem espaço para outro objeto</translation>
    </message>
    <message>
        <source>an XML document has only one top element</source>
        <translation>um documento XML tem só um elemento raiz</translation>
    </message>
    <message>
        <source>&apos;%1&apos; works on collections, and needs &apos;-&gt;&apos; before it</source>
        <translation>&apos;%1&apos; opera sobre coleções e precisa de &apos;-&gt;&apos; antes</translation>
    </message>
    <message>
        <source>%1 has no operation &apos;%2&apos;</source>
        <translation>%1 não tem a operação &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no iterator, so it takes no variables</source>
        <translation>&apos;%1&apos; não é um iterador, então não aceita variáveis</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not apply to %2</source>
        <translation>&apos;%1&apos; não se aplica a %2</translation>
    </message>
    <message>
        <source> and </source>
        <translation> e </translation>
    </message>
    <message>
        <source>%1 has no order; use &apos;asSequence&apos; or &apos;sortedBy&apos; before &apos;%2&apos;</source>
        <translation>%1 não tem ordem; use &apos;asSequence&apos; ou &apos;sortedBy&apos; antes de &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; of %2 does not take the arguments (%3)</source>
        <translation>&apos;%1&apos; de %2 não aceita os argumentos (%3)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes one type</source>
        <translation>&apos;%1&apos; recebe um tipo</translation>
    </message>
    <message>
        <source>&apos;allInstances&apos; takes no arguments</source>
        <translation>&apos;allInstances&apos; não recebe argumentos</translation>
    </message>
    <message>
        <source>the instances of %1 cannot be listed</source>
        <translation>não é possível listar as instâncias de %1</translation>
    </message>
    <message>
        <source>this has the type %1, where %2 is needed</source>
        <translation>isto tem o tipo %1, onde é preciso %2</translation>
    </message>
    <message>
        <source>the type of this value has more than %1 parts</source>
        <translation>o tipo deste valor tem mais de %1 partes</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a value after &apos;=&apos;</source>
        <translation>&apos;%1&apos; precisa de um valor depois de &apos;=&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stands for each element, so it takes no value</source>
        <translation>&apos;%1&apos; representa cada elemento, então não recebe valor</translation>
    </message>
    <message>
        <source>the elements have the type %1, not %2</source>
        <translation>os elementos têm o tipo %1, não %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes one expression</source>
        <translation>&apos;%1&apos; recebe uma expressão</translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; takes at most %n variable(s)</source>
        <translation>
            <numerusform>&apos;%1&apos; aceita no máximo %n variável</numerusform>
            <numerusform>&apos;%1&apos; aceita no máximo %n variáveis</numerusform>
        </translation>
    </message>
    <message>
        <source>values of the type %1 cannot be sorted</source>
        <translation>valores do tipo %1 não podem ser ordenados</translation>
    </message>
    <message>
        <source>&apos;iterate&apos; is written as iterate(element; total = start | next total)</source>
        <translation>&apos;iterate&apos; se escreve iterate(elemento; total = início | próximo total)</translation>
    </message>
    <message>
        <source>the integer %1 needs more than 64 bits</source>
        <translation>o inteiro %1 precisa de mais de 64 bits</translation>
    </message>
    <message>
        <source>the number %1 is too large</source>
        <translation>o número %1 é grande demais</translation>
    </message>
    <message>
        <source>a collection must be a Set, an OrderedSet, a Bag or a Sequence</source>
        <translation>uma coleção deve ser Set, OrderedSet, Bag ou Sequence</translation>
    </message>
    <message>
        <source>the name of a type is needed here</source>
        <translation>aqui é preciso o nome de um tipo</translation>
    </message>
    <message>
        <source>there is no type &apos;%1&apos;</source>
        <translation>não existe o tipo &apos;%1&apos;</translation>
    </message>
    <message>
        <source>%1 has no literal &apos;%2&apos;</source>
        <translation>%1 não tem o literal &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could mean the reverse of %2 or of %3</source>
        <translation>&apos;%1&apos; pode significar o inverso de %2 ou de %3</translation>
    </message>
    <message>
        <source>the tuple has two parts named &apos;%1&apos;</source>
        <translation>a tupla tem duas partes chamadas &apos;%1&apos;</translation>
    </message>
    <message>
        <source>%1; did you mean &apos;%2&apos;?</source>
        <translation>%1; você quis dizer &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no variable, no type, and no feature of %2</source>
        <translation>&apos;%1&apos; não é variável, nem tipo, nem característica de %2</translation>
    </message>
    <message>
        <source>%1 has no feature &apos;%2&apos;</source>
        <translation>%1 não tem a característica &apos;%2&apos;</translation>
    </message>
    <message>
        <source>its OCL does not compile: %1</source>
        <translation>seu OCL não compila: %1</translation>
    </message>
    <message>
        <source>the metamodel names it, but has no OCL for it</source>
        <translation>o metamodelo a menciona, mas não tem OCL para ela</translation>
    </message>
    <message>
        <source>the constraint &apos;%1&apos; will be unchecked, because %2</source>
        <translation>a restrição &apos;%1&apos; não será verificada, porque %2</translation>
    </message>
    <message>
        <source>the OCL of %1 does not compile: %2</source>
        <translation>o OCL de %1 não compila: %2</translation>
    </message>
    <message>
        <source>%1 is derived, but the metamodel has no OCL for it</source>
        <translation>%1 é uma característica derivada, mas o metamodelo não tem OCL para ela</translation>
    </message>
    <message>
        <source>the metamodel has no OCL for the body of %1</source>
        <translation>o metamodelo não tem OCL para o corpo de %1</translation>
    </message>
    <message>
        <source>an integer needs more than 64 bits</source>
        <translation>um inteiro precisa de mais de 64 bits</translation>
    </message>
    <message>
        <source>a regular expression took too long</source>
        <translation>uma expressão regular demorou demais</translation>
    </message>
    <message>
        <source>the regular expression &apos;%1&apos; cannot be used: %2</source>
        <translation>a expressão regular &apos;%1&apos; não pode ser usada: %2</translation>
    </message>
    <message>
        <source>column %1: %2</source>
        <translation>coluna %1: %2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>linha %1, coluna %2: %3</translation>
    </message>
    <message>
        <source>the expression says &apos;%1&apos;</source>
        <translation>a expressão diz &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is applied to null</source>
        <translation>&apos;%1&apos; é aplicado a null</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is applied to a value of another type</source>
        <translation>&apos;%1&apos; é aplicado a um valor de outro tipo</translation>
    </message>
    <message>
        <source>&apos;%1&apos; divides by zero</source>
        <translation>&apos;%1&apos; divide por zero</translation>
    </message>
    <message>
        <source>&apos;%1&apos; asks for something out of range</source>
        <translation>&apos;%1&apos; pede algo fora do intervalo</translation>
    </message>
    <message>
        <source>&apos;%1&apos; finds nothing</source>
        <translation>&apos;%1&apos; não encontra nada</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot read its text</source>
        <translation>&apos;%1&apos; não consegue ler seu texto</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>em %1, %2</translation>
    </message>
    <message>
        <source>the evaluation was stopped after %L1 steps</source>
        <translation>a avaliação foi interrompida após %L1 passos</translation>
    </message>
    <message>
        <source>the recursion of %1 was stopped at a depth of %L2</source>
        <translation>a recursão de %1 foi interrompida na profundidade %L2</translation>
    </message>
    <message>
        <source>a value grew beyond %L1 parts</source>
        <translation>um valor passou de %L1 partes</translation>
    </message>
    <message>
        <source>values were nested deeper than %1 levels</source>
        <translation>valores foram aninhados em mais de %1 níveis</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a value of the type %2</source>
        <translation>&apos;%1&apos; não é um valor do tipo %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; refers to &apos;%2&apos;, which cannot be found</source>
        <translation>&apos;%1&apos; se refere a &apos;%2&apos;, que não foi possível encontrar</translation>
    </message>
    <message>
        <source>OCL compares with &apos;=&apos; and &apos;&lt;&gt;&apos;</source>
        <translation>em OCL, compara-se com &apos;=&apos; e &apos;&lt;&gt;&apos;</translation>
    </message>
    <message>
        <source>OCL writes text in single quotes</source>
        <translation>em OCL, o texto fica entre aspas simples</translation>
    </message>
    <message>
        <source>OCL writes &apos;and&apos;, &apos;or&apos; and &apos;not&apos; as words</source>
        <translation>em OCL, &apos;and&apos;, &apos;or&apos; e &apos;not&apos; são escritos por extenso</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no meaning here</source>
        <translation>&apos;%1&apos; não tem significado aqui</translation>
    </message>
    <message>
        <source>this comment has no end</source>
        <translation>este comentário não tem fim</translation>
    </message>
    <message>
        <source>the expression is longer than the limit of %1 MiB</source>
        <translation>a expressão excede o limite de %1 MiB</translation>
    </message>
    <message>
        <source>the expression chains more than %1 operations</source>
        <translation>a expressão encadeia mais de %1 operações</translation>
    </message>
    <message>
        <source>the expression is complete before &apos;%1&apos;</source>
        <translation>a expressão já está completa antes de &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the expression is nested deeper than %1 levels</source>
        <translation>a expressão tem mais de %1 níveis de aninhamento</translation>
    </message>
    <message>
        <source>the expression ends where it needs %1</source>
        <translation>a expressão termina onde precisa de %1</translation>
    </message>
    <message>
        <source>the expression needs %1 before &apos;%2&apos;</source>
        <translation>a expressão precisa de %1 antes de &apos;%2&apos;</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>um valor</translation>
    </message>
    <message>
        <source>creating an object with &apos;%1{...}&apos; is not supported</source>
        <translation>não há suporte para criar um objeto com &apos;%1{...}&apos;</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>um nome</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos;</source>
        <translation>%1 &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the constraint &apos;%1&apos; of %2 is unchecked, because %3</source>
        <translation>a restrição &apos;%1&apos; de %2 não é verificada, porque %3</translation>
    </message>
    <message>
        <source>the constraint &apos;%1&apos; gives invalid: %2</source>
        <translation>a restrição &apos;%1&apos; resulta em invalid: %2</translation>
    </message>
    <message>
        <source>the constraint &apos;%1&apos; gives null</source>
        <translation>a restrição &apos;%1&apos; resulta em null</translation>
    </message>
    <message>
        <source>the constraint &apos;%1&apos; is violated: %2</source>
        <translation>a restrição &apos;%1&apos; é violada: %2</translation>
    </message>
    <message>
        <source>the constraint &apos;%1&apos; is violated</source>
        <translation>a restrição &apos;%1&apos; é violada</translation>
    </message>
    <message>
        <source>in &apos;%1&apos;, %2</source>
        <translation>em &apos;%1&apos;, %2</translation>
    </message>
    <message>
        <source>the multiplicity of %1 is unchecked, because %2</source>
        <translation>a multiplicidade de %1 não é verificada, porque %2</translation>
    </message>
    <message>
        <source>the derived feature &apos;%1&apos; is invalid: %2</source>
        <translation>a característica derivada &apos;%1&apos; é inválida: %2</translation>
    </message>
    <message>
        <source>%1 must be more than %2</source>
        <translation>%1 deve ser maior que %2</translation>
    </message>
    <message>
        <source>%1 is less than the minimum %2</source>
        <translation>%1 é menor que o mínimo %2</translation>
    </message>
    <message>
        <source>%1 must be less than %2</source>
        <translation>%1 deve ser menor que %2</translation>
    </message>
    <message>
        <source>%1 is more than the maximum %2</source>
        <translation>%1 é maior que o máximo %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has more than %n digit(s) after the point</source>
        <translation>
            <numerusform>%1 tem mais de %n casa decimal</numerusform>
            <numerusform>%1 tem mais de %n casas decimais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has more than %n digit(s)</source>
        <translation>
            <numerusform>%1 tem mais de %n dígito</numerusform>
            <numerusform>%1 tem mais de %n dígitos</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a literal of %2, which has: %3</source>
        <translation>&apos;%1&apos; não é um literal de %2, que tem: %3</translation>
    </message>
    <message>
        <source>the type %1 has no null</source>
        <translation>o tipo %1 não admite null</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is shorter than the minimum length %2</source>
        <translation>&apos;%1&apos; não atinge o comprimento mínimo %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is longer than the maximum length %2</source>
        <translation>&apos;%1&apos; excede o comprimento máximo %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not among the values that %2 allows</source>
        <translation>&apos;%1&apos; não está entre os valores que %2 permite</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not match the pattern %2</source>
        <translation>&apos;%1&apos; não corresponde ao padrão %2</translation>
    </message>
    <message>
        <source>an interface must also be abstract</source>
        <translation>uma interface também deve ser abstrata</translation>
    </message>
    <message>
        <source>it has two features named &apos;%1&apos;</source>
        <translation>tem duas características chamadas &apos;%1&apos;</translation>
    </message>
    <message>
        <source>it has more than one ID attribute</source>
        <translation>tem mais de um atributo ID</translation>
    </message>
    <message>
        <source>a map entry needs a feature named &apos;%1&apos;</source>
        <translation>uma entrada de mapa precisa de uma característica chamada &apos;%1&apos;</translation>
    </message>
    <message>
        <source>it inherits from a map entry, so its instance class must be java.util.Map$Entry too</source>
        <translation>herda de uma entrada de mapa, então sua classe de instância também deve ser java.util.Map$Entry</translation>
    </message>
    <message>
        <source>it lists a super type twice</source>
        <translation>lista um supertipo duas vezes</translation>
    </message>
    <message>
        <source>it has two operations &apos;%1&apos; with the same types of parameters</source>
        <translation>tem duas operações &apos;%1&apos; com os mesmos tipos de parâmetros</translation>
    </message>
    <message>
        <source>its operation &apos;%1&apos; is also an accessor of its feature &apos;%2&apos;</source>
        <translation>sua operação &apos;%1&apos; também é um método de acesso da sua característica &apos;%2&apos;</translation>
    </message>
    <message>
        <source>it has two parameters named &apos;%1&apos;</source>
        <translation>tem dois parâmetros chamados &apos;%1&apos;</translation>
    </message>
    <message>
        <source>it has two type parameters named &apos;%1&apos;</source>
        <translation>tem dois parâmetros de tipo chamados &apos;%1&apos;</translation>
    </message>
    <message>
        <source>an operation without a result must have the upper bound 1</source>
        <translation>uma operação sem resultado deve ter limite superior 1</translation>
    </message>
    <message>
        <source>it inherits from itself, through &apos;%1&apos;</source>
        <translation>herda de si mesma, por meio de &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the names &apos;%1&apos; and &apos;%2&apos; are too alike for generated code</source>
        <translation>os nomes &apos;%1&apos; e &apos;%2&apos; são parecidos demais para o código gerado</translation>
    </message>
    <message>
        <source>it cannot be its own opposite</source>
        <translation>não pode ser sua própria oposta</translation>
    </message>
    <message>
        <source>its opposite does not have it as its opposite</source>
        <translation>sua oposta não a tem como oposta</translation>
    </message>
    <message>
        <source>its opposite is not a feature of its type</source>
        <translation>sua oposta não é uma característica do seu tipo</translation>
    </message>
    <message>
        <source>it and its opposite cannot both be containments</source>
        <translation>ela e sua oposta não podem ser ambas composições</translation>
    </message>
    <message>
        <source>the opposite of a containment must have the upper bound 1</source>
        <translation>a oposta de uma composição deve ter limite superior 1</translation>
    </message>
    <message>
        <source>it is transient, so its opposite must be too, or must not resolve proxies</source>
        <translation>é transiente, então sua oposta também deve ser, ou não deve resolver proxies</translation>
    </message>
    <message>
        <source>its lower bound is negative</source>
        <translation>seu limite inferior é negativo</translation>
    </message>
    <message>
        <source>its upper bound must be more than 0, or -1 for none</source>
        <translation>seu limite superior deve ser maior que 0, ou -1 para ilimitado</translation>
    </message>
    <message>
        <source>its lower bound is above its upper bound</source>
        <translation>seu limite inferior é maior que o superior</translation>
    </message>
    <message>
        <source>it has no type</source>
        <translation>não tem tipo</translation>
    </message>
    <message>
        <source>an attribute&apos;s type must be a data type, not a class</source>
        <translation>o tipo de um atributo deve ser um tipo de dados, não uma classe</translation>
    </message>
    <message>
        <source>its type cannot be saved, so it must be transient</source>
        <translation>seu tipo não pode ser salvo, então deve ser transiente</translation>
    </message>
    <message>
        <source>its default &apos;%1&apos; is not a value of its type</source>
        <translation>seu padrão &apos;%1&apos; não é um valor do seu tipo</translation>
    </message>
    <message>
        <source>a reference&apos;s type must be a class, not a data type</source>
        <translation>o tipo de uma referência deve ser uma classe, não um tipo de dados</translation>
    </message>
    <message>
        <source>a reference cannot have a default value</source>
        <translation>uma referência não pode ter valor padrão</translation>
    </message>
    <message>
        <source>a containment, or a reference with an opposite, must be unique</source>
        <translation>uma composição, ou uma referência com oposta, deve ser única (unique)</translation>
    </message>
    <message>
        <source>its key &apos;%1&apos; is not a feature of its type</source>
        <translation>sua chave &apos;%1&apos; não é uma característica do seu tipo</translation>
    </message>
    <message>
        <source>it can never hold anything, because &apos;%1&apos; requires its objects to be contained elsewhere</source>
        <translation>nunca poderá conter nada, porque &apos;%1&apos; exige que seus objetos estejam contidos em outro lugar</translation>
    </message>
    <message>
        <source>the number of its type arguments is %1, but &apos;%2&apos; takes %3</source>
        <translation>seu número de argumentos de tipo é %1, mas &apos;%2&apos; recebe %3</translation>
    </message>
    <message>
        <source>its argument for &apos;%1&apos; is outside the bounds of that type parameter</source>
        <translation>seu argumento para &apos;%1&apos; está fora dos limites desse parâmetro de tipo</translation>
    </message>
    <message>
        <source>the type parameter &apos;%1&apos; is not in scope</source>
        <translation>o parâmetro de tipo &apos;%1&apos; está fora do escopo</translation>
    </message>
    <message>
        <source>the primitive type &apos;%1&apos; cannot stand here</source>
        <translation>o tipo primitivo &apos;%1&apos; não pode ficar aqui</translation>
    </message>
    <message>
        <source>it inherits from &apos;%1&apos; with different type arguments</source>
        <translation>herda de &apos;%1&apos; com argumentos de tipo diferentes</translation>
    </message>
    <message>
        <source>it cannot name both a classifier and a type parameter</source>
        <translation>não pode indicar ao mesmo tempo um classificador e um parâmetro de tipo</translation>
    </message>
    <message>
        <source>a super type must be a class</source>
        <translation>um supertipo deve ser uma classe</translation>
    </message>
    <message>
        <source>here it must name a classifier or a type parameter</source>
        <translation>aqui deve indicar um classificador ou um parâmetro de tipo</translation>
    </message>
    <message>
        <source>only a type argument can have bounds</source>
        <translation>só um argumento de tipo pode ter limites</translation>
    </message>
    <message>
        <source>it has a bound, so it cannot name a classifier or a type parameter</source>
        <translation>tem um limite, então não pode indicar um classificador nem um parâmetro de tipo</translation>
    </message>
    <message>
        <source>it cannot have both an upper and a lower bound</source>
        <translation>não pode ter ao mesmo tempo um limite superior e um inferior</translation>
    </message>
    <message>
        <source>it has type arguments, but names no classifier</source>
        <translation>tem argumentos de tipo, mas não indica nenhum classificador</translation>
    </message>
    <message>
        <source>its name must be a word of letters, digits and underscores that starts with no digit</source>
        <translation>seu nome deve ser uma palavra de letras, dígitos e sublinhados que não comece com dígito</translation>
    </message>
    <message>
        <source>its source &apos;%1&apos; is not a URI</source>
        <translation>sua origem &apos;%1&apos; não é um URI</translation>
    </message>
    <message>
        <source>its nsURI is not a URI</source>
        <translation>seu nsURI não é um URI</translation>
    </message>
    <message>
        <source>it has no nsURI</source>
        <translation>não tem nsURI</translation>
    </message>
    <message>
        <source>its nsPrefix cannot be a prefix in XML</source>
        <translation>seu nsPrefix não pode ser um prefixo em XML</translation>
    </message>
    <message>
        <source>it has no nsPrefix</source>
        <translation>não tem nsPrefix</translation>
    </message>
    <message>
        <source>it has two classifiers named &apos;%1&apos;</source>
        <translation>tem dois classificadores chamados &apos;%1&apos;</translation>
    </message>
    <message>
        <source>it has two subpackages named &apos;%1&apos;</source>
        <translation>tem dois subpacotes chamados &apos;%1&apos;</translation>
    </message>
    <message>
        <source>another package has the same nsURI</source>
        <translation>outro pacote tem o mesmo nsURI</translation>
    </message>
    <message>
        <source>it names no instance class, such as java.lang.String</source>
        <translation>não indica nenhuma classe de instância, como java.lang.String</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the name of a Java type</source>
        <translation>&apos;%1&apos; não é o nome de um tipo Java</translation>
    </message>
    <message>
        <source>it has type parameters, so its instance type cannot have arguments</source>
        <translation>tem parâmetros de tipo, então seu tipo de instância não pode ter argumentos</translation>
    </message>
    <message>
        <source>it has two literals named &apos;%1&apos;</source>
        <translation>tem dois literais chamados &apos;%1&apos;</translation>
    </message>
    <message>
        <source>two of its literals are written as &apos;%1&apos;</source>
        <translation>dois de seus literais são escritos como &apos;%1&apos;</translation>
    </message>
    <message>
        <source>its ID &apos;%1&apos; is also that of %2</source>
        <translation>seu ID &apos;%1&apos; também é o de %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 e mais %n</numerusform>
            <numerusform>%1 e mais %n</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds %2, which is no %3</source>
        <translation>&apos;%1&apos; contém %2, que não é do tipo %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds %2, which is in no file</source>
        <translation>&apos;%1&apos; contém %2, que não está em nenhum arquivo</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds %2, whose &apos;%3&apos; does not lead back</source>
        <translation>&apos;%1&apos; contém %2, cuja referência &apos;%3&apos; não leva de volta</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more than one entry with %2</source>
        <translation>&apos;%1&apos; tem mais de uma entrada com %2</translation>
    </message>
    <message>
        <source>the required feature &apos;%1&apos; is not set</source>
        <translation>a característica obrigatória &apos;%1&apos; não está definida</translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; has %n value(s) but needs at least %2</source>
        <translation>
            <numerusform>&apos;%1&apos; tem %n valor, mas precisa de pelo menos %2</numerusform>
            <numerusform>&apos;%1&apos; tem %n valores, mas precisa de pelo menos %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; has %n value(s) but allows at most %2</source>
        <translation>
            <numerusform>&apos;%1&apos; tem %n valor, mas permite no máximo %2</numerusform>
            <numerusform>&apos;%1&apos; tem %n valores, mas permite no máximo %2</numerusform>
        </translation>
    </message>
    <message>
        <source>its class is abstract</source>
        <translation>sua classe é abstrata</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>esse arquivo não existe</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>isto é uma pasta, não um arquivo</translation>
    </message>
    <message>
        <source>this is not a regular file</source>
        <translation>isto não é um arquivo comum</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 GiB</source>
        <translation>o arquivo excede o limite de %1 GiB</translation>
    </message>
    <message>
        <source>you are not allowed to read this file</source>
        <translation>você não tem permissão para ler este arquivo</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>não foi possível ler o arquivo: %1</translation>
    </message>
    <message>
        <source>nothing was saved, because this is not a regular file</source>
        <translation>nada foi salvo, porque isto não é um arquivo comum</translation>
    </message>
    <message>
        <source>nothing was saved, because the folder &apos;%1&apos; does not exist</source>
        <translation>nada foi salvo, porque a pasta &apos;%1&apos; não existe</translation>
    </message>
    <message>
        <source>nothing was saved: %1</source>
        <translation>nada foi salvo: %1</translation>
    </message>
    <message>
        <source>files of this format can be written, but not read</source>
        <translation>arquivos deste formato podem ser gravados, mas não lidos</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>o arquivo excede o limite de %1 MiB</translation>
    </message>
    <message>
        <source>the format &apos;%1&apos; needs the metamodel %2, which no plugin has</source>
        <translation>o formato &apos;%1&apos; precisa do metamodelo %2, que nenhum plugin tem</translation>
    </message>
    <message>
        <source>there is no format &apos;%1&apos;; the formats are: %2</source>
        <translation>não existe o formato &apos;%1&apos;; os formatos são: %2</translation>
    </message>
    <message>
        <source>changes can only be patched into a file of another tool, and this is none</source>
        <translation>as alterações só podem ser aplicadas a um arquivo de outra ferramenta, e este não é um</translation>
    </message>
    <message>
        <source>a copy of this file has the format &apos;%1&apos;, not &apos;%2&apos;</source>
        <translation>uma cópia deste arquivo tem o formato &apos;%1&apos;, não &apos;%2&apos;</translation>
    </message>
    <message>
        <source>nothing was saved, because XMI would replace a file of the format &apos;%1&apos;; choose another name</source>
        <translation>nada foi salvo, porque o XMI substituiria um arquivo do formato &apos;%1&apos;; escolha outro nome</translation>
    </message>
    <message>
        <source>this file is out of date, but cannot be removed</source>
        <translation>este arquivo está desatualizado, mas não pode ser removido</translation>
    </message>
    <message>
        <source>nothing was saved, because the format &apos;%1&apos; holds only models of %2</source>
        <translation>nada foi salvo, porque o formato &apos;%1&apos; só comporta modelos de %2</translation>
    </message>
    <message>
        <source>this metamodel needs the type &apos;%1&apos;, but its file has none such; correct the link</source>
        <translation>este metamodelo precisa do tipo &apos;%1&apos;, mas o arquivo indicado não o contém; corrija a ligação</translation>
    </message>
    <message>
        <source>this metamodel needs the type &apos;%1&apos;, whose file cannot be read: %2</source>
        <translation>este metamodelo precisa do tipo &apos;%1&apos;, cujo arquivo não pode ser lido: %2</translation>
    </message>
    <message>
        <source>this metamodel needs the type &apos;%1&apos;, whose file is not found; put it beside the metamodel, or say where it is with %2</source>
        <translation>este metamodelo precisa do tipo &apos;%1&apos;, cujo arquivo não foi encontrado; coloque-o ao lado do metamodelo, ou diga onde ele está com %2</translation>
    </message>
    <message>
        <source>--map %1=FOLDER</source>
        <translation>--map %1=PASTA</translation>
    </message>
    <message>
        <source>--map &apos;%1=FILE&apos;</source>
        <translation>--map &apos;%1=ARQUIVO&apos;</translation>
    </message>
    <message>
        <source>the metamodel cannot be read</source>
        <translation>não foi possível ler o metamodelo</translation>
    </message>
    <message>
        <source>this is not a metamodel: it holds no Ecore package</source>
        <translation>isto não é um metamodelo: não contém nenhum pacote Ecore</translation>
    </message>
    <message>
        <source>both &apos;%1&apos; and &apos;%2&apos; have the nsURI &apos;%3&apos;, and they differ; the first is used, unless you name another with -m FILE</source>
        <translation>&apos;%1&apos; e &apos;%2&apos; têm o mesmo nsURI &apos;%3&apos;, mas diferem; o primeiro é usado, a menos que você indique outro com -m ARQUIVO</translation>
    </message>
    <message>
        <source>the metamodel of &apos;%1&apos; cannot be read: %2</source>
        <translation>não foi possível ler o metamodelo de &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>this XML is not an XMI model: its element &apos;%1&apos; is in no namespace, and no metamodel without one declares it; put the .ecore file beside this file, or name it with -m</source>
        <translation>este XML não é um modelo XMI: seu elemento &apos;%1&apos; não está em nenhum namespace, e nenhum metamodelo sem namespace o declara; coloque o arquivo .ecore ao lado deste, ou indique-o com -m</translation>
    </message>
    <message>
        <source>no metamodel has the nsURI &apos;%1&apos;, and none is at the schemaLocation &apos;%2&apos;; say where that is with %3, name the .ecore file with -m FILE, or have it remembered with: modelgrove map add &apos;%1&apos; FILE</source>
        <translation>nenhum metamodelo tem o nsURI &apos;%1&apos;, e não há nenhum no schemaLocation &apos;%2&apos;; diga onde isso fica com %3, indique o arquivo .ecore com -m ARQUIVO, ou memorize-o com: modelgrove map add &apos;%1&apos; ARQUIVO</translation>
    </message>
    <message>
        <source>no metamodel has the nsURI &apos;%1&apos;; put its .ecore file beside this file, name it with -m FILE or --map &apos;%1=FILE&apos;, or have it remembered with: modelgrove map add &apos;%1&apos; FILE</source>
        <translation>nenhum metamodelo tem o nsURI &apos;%1&apos;; coloque o arquivo .ecore ao lado deste, indique-o com -m ARQUIVO ou --map &apos;%1=ARQUIVO&apos;, ou memorize-o com: modelgrove map add &apos;%1&apos; ARQUIVO</translation>
    </message>
    <message>
        <source>the mapping of &apos;%1&apos; must lead from a URI to a path</source>
        <translation>o mapeamento de &apos;%1&apos; deve levar de um URI a um caminho</translation>
    </message>
    <message>
        <source>the schema has a type &apos;%1&apos;, but no element that a document may start with under that name</source>
        <translation>o esquema tem um tipo &apos;%1&apos;, mas nenhum elemento com esse nome que possa iniciar um documento</translation>
    </message>
    <message>
        <source>%1 takes only what a schema declares, and none declares &apos;%2&apos; in the namespace &apos;%3&apos;; it is kept</source>
        <translation>%1 só aceita o que um esquema declara, e nenhum declara &apos;%2&apos; no namespace &apos;%3&apos;; isso é mantido</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; holds %3, but its opposite &apos;%4&apos; leads elsewhere</source>
        <translation>%1: &apos;%2&apos; contém %3, mas sua oposta &apos;%4&apos; leva a outro lugar</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds a plain value, so saving leaves out its attribute &apos;%2&apos;</source>
        <translation>&apos;%1&apos; contém um valor simples, então seu atributo &apos;%2&apos; é omitido ao salvar</translation>
    </message>
    <message>
        <source>the text &apos;%1&apos; belongs to no feature; it is kept</source>
        <translation>o texto &apos;%1&apos; não pertence a nenhuma característica; ele é mantido</translation>
    </message>
    <message>
        <source>as in Eclipse, saving this file leaves out its XML comments</source>
        <translation>como no Eclipse, os comentários XML deste arquivo são omitidos ao salvar</translation>
    </message>
    <message>
        <source>as in Eclipse, saving this file leaves out its processing instructions</source>
        <translation>como no Eclipse, as instruções de processamento deste arquivo são omitidas ao salvar</translation>
    </message>
    <message>
        <source>this is XMI 1.x, which is not supported; export the model as XMI 2</source>
        <translation>isto é XMI 1.x, que não é suportado; exporte o modelo como XMI 2</translation>
    </message>
    <message>
        <source>nothing was saved, because an XML document has one top element, and this has %1</source>
        <translation>nada foi salvo, porque um documento XML tem um só elemento raiz, e este tem %1</translation>
    </message>
    <message>
        <source>an element has more than the limit of %1 attributes</source>
        <translation>um elemento excede o limite de %1 atributos</translation>
    </message>
    <message>
        <source>elements are nested deeper than the limit of %1 levels</source>
        <translation>o aninhamento dos elementos excede o limite de %1 níveis</translation>
    </message>
    <message>
        <source>entities other than XML&apos;s own five are never expanded, so write out its text instead (%1)</source>
        <translation>entidades além das cinco do próprio XML nunca são expandidas, então escreva o texto dela por extenso (%1)</translation>
    </message>
    <message>
        <source>the file is cut off: it ends in the middle of its XML (%1)</source>
        <translation>o arquivo está truncado: termina no meio do XML (%1)</translation>
    </message>
    <message>
        <source>the XML is not well-formed: %1</source>
        <translation>o XML não está bem formado: %1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>o arquivo está vazio</translation>
    </message>
    <message>
        <source>this is not an XML file, so it holds no XMI model</source>
        <translation>isto não é um arquivo XML, então não contém um modelo XMI</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the name of an encoding</source>
        <translation>&apos;%1&apos; não é o nome de uma codificação</translation>
    </message>
    <message>
        <source>the XML cannot be read: %1</source>
        <translation>não foi possível ler o XML: %1</translation>
    </message>
    <message>
        <source>there is not enough memory to read this file</source>
        <translation>não há memória suficiente para ler este arquivo</translation>
    </message>
    <message>
        <source>no plugin has the objective &apos;%1&apos;; MODELGROVE_PLUGIN_PATH adds folders of plugins</source>
        <translation>nenhum plugin tem o objetivo &apos;%1&apos;; MODELGROVE_PLUGIN_PATH adiciona pastas de plugins</translation>
    </message>
    <message>
        <source>no plugin has the objective &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>nenhum plugin tem o objetivo &apos;%1&apos;; você quis dizer &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>there is no strategy &apos;%1&apos;, nor any other; &apos;modelgrove plugins&apos; says why</source>
        <translation>não existe a estratégia &apos;%1&apos;, nem nenhuma outra; &apos;modelgrove plugins&apos; diz por quê</translation>
    </message>
    <message>
        <source>there is no strategy &apos;%1&apos;; the strategies are: %2</source>
        <translation>não existe a estratégia &apos;%1&apos;; as estratégias são: %2</translation>
    </message>
    <message>
        <source>each parameter needs an &apos;id&apos; and a &apos;type&apos;, which is one of: %1</source>
        <translation>cada parâmetro precisa de um &apos;id&apos; e de um &apos;type&apos;, que é um destes: %1</translation>
    </message>
    <message>
        <source>the parameter &apos;%1&apos; cannot be &apos;%2&apos;; it takes %3</source>
        <translation>o parâmetro &apos;%1&apos; não pode ser &apos;%2&apos;; aceita %3</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>um número inteiro de %1 a %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>um número de %1 a %2</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>um destes: %1</translation>
    </message>
    <message>
        <source>any text</source>
        <translation>qualquer texto</translation>
    </message>
    <message>
        <source>a colour such as #ff8800, or nothing</source>
        <translation>uma cor como #ff8800, ou nada</translation>
    </message>
    <message>
        <source>up to %1 colours such as #ff8800, with commas between</source>
        <translation>até %1 cores como #ff8800, separadas por vírgulas</translation>
    </message>
    <message>
        <source>%1 has no parameter &apos;%2&apos;, nor any other</source>
        <translation>%1 não tem o parâmetro &apos;%2&apos;, nem nenhum outro</translation>
    </message>
    <message>
        <source>%1 has no parameter &apos;%2&apos;; it has: %3</source>
        <translation>%1 não tem o parâmetro &apos;%2&apos;; tem: %3</translation>
    </message>
    <message>
        <source>the strategy &apos;%1&apos; has no preset &apos;%2&apos;; it has: %3</source>
        <translation>a estratégia &apos;%1&apos; não tem a predefinição &apos;%2&apos;; tem: %3</translation>
    </message>
    <message>
        <source>the strategy &apos;%1&apos;</source>
        <translation>a estratégia &apos;%1&apos;</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a number and its unit</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou mais</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>até %1</translation>
    </message>
    <message>
        <source>there is no axis &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>não existe o eixo &apos;%1&apos;; você quis dizer &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>there is no axis &apos;%1&apos;; this model has: %2</source>
        <translation>não existe o eixo &apos;%1&apos;; este modelo tem: %2</translation>
    </message>
    <message>
        <source>Changes from the seed</source>
        <translation>Mudanças desde a semente</translation>
    </message>
    <message>
        <source>About how many objects, links and values differ from the seed</source>
        <translation>Aproximadamente quantos objetos, ligações e valores diferem da semente</translation>
    </message>
    <message>
        <source>the axis &apos;%1&apos; can have from 1 to %2 bins</source>
        <translation>o eixo &apos;%1&apos; pode ter de 1 a %2 faixas</translation>
    </message>
    <message>
        <source>the axis &apos;%1&apos; has a bin for each of its values, and can have no others</source>
        <translation>o eixo &apos;%1&apos; tem uma faixa para cada um dos seus valores, e não pode ter outras</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>%1: number</source>
        <translation>%1: quantidade</translation>
    </message>
    <message>
        <source>How many objects of the class %1 there are</source>
        <translation>Quantos objetos da classe %1 existem</translation>
    </message>
    <message>
        <source>How many values %1 has in all</source>
        <translation>Quantos valores %1 tem no total</translation>
    </message>
    <message>
        <source>%1 is locked</source>
        <translation>%1 tem um bloqueio</translation>
    </message>
    <message>
        <source>%1 holds at most %2 (%3)</source>
        <translation>%1 contém no máximo %2 (%3)</translation>
    </message>
    <message>
        <source>%1 holds at least %2 (%3)</source>
        <translation>%1 contém no mínimo %2 (%3)</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>How many objects there are</source>
        <translation>Quantos objetos existem</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidade</translation>
    </message>
    <message>
        <source>How many levels the tree has</source>
        <translation>Quantos níveis a árvore tem</translation>
    </message>
    <message>
        <source>the objective &apos;%1&apos; gives no number</source>
        <translation>o objetivo &apos;%1&apos; não resulta em um número</translation>
    </message>
    <message>
        <source>it kept a candidate that it had said it did not want</source>
        <translation>ela manteve um candidato que tinha dito não querer</translation>
    </message>
    <message>
        <source>there is no objective &apos;%1&apos;; the objectives are: %2</source>
        <translation>não existe o objetivo &apos;%1&apos;; os objetivos são: %2</translation>
    </message>
    <message>
        <source>there is no objective &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>não existe o objetivo &apos;%1&apos;; você quis dizer &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>the objective &apos;%1&apos; is named twice</source>
        <translation>o objetivo &apos;%1&apos; é indicado duas vezes</translation>
    </message>
    <message>
        <source>the domain lists the objective &apos;%1&apos;, but cannot score it</source>
        <translation>o domínio lista o objetivo &apos;%1&apos;, mas não consegue pontuá-lo</translation>
    </message>
    <message>
        <source>the profile asks for %1 to %2 objects</source>
        <translation>o perfil pede de %1 a %2 objetos</translation>
    </message>
    <message>
        <source>of the habit &apos;%1&apos;</source>
        <translation>o hábito &apos;%1&apos; seria violado</translation>
    </message>
    <message>
        <source>of the constraint &apos;%1&apos; of %2</source>
        <translation>a restrição &apos;%1&apos; de %2 seria violada</translation>
    </message>
    <message>
        <source>in an object of the class %1, %2</source>
        <translation>em um objeto da classe %1, %2</translation>
    </message>
    <message>
        <source>the model numbered %1 is missing</source>
        <translation>falta o modelo de número %1</translation>
    </message>
    <message>
        <source>the designer&apos;s target does not differ from the seed in anything that may vary</source>
        <translation>o alvo do designer não difere da semente em nada que possa variar</translation>
    </message>
    <message>
        <source>no valid model was found for the designer to have in mind; give it a &apos;target&apos;</source>
        <translation>não foi encontrado um modelo válido para o designer ter em mente; dê a ele um &apos;target&apos;</translation>
    </message>
    <message>
        <source>there is no option &apos;%1&apos;; this format has none</source>
        <translation>não existe a opção &apos;%1&apos;; este formato não tem nenhuma</translation>
    </message>
    <message>
        <source>there is no option &apos;%1&apos;; the options are: %2</source>
        <translation>não existe a opção &apos;%1&apos;; as opções são: %2</translation>
    </message>
    <message>
        <source>a &apos;reference&apos; is for the hypervolume, which needs two or more objectives</source>
        <translation>&apos;reference&apos; é para o hipervolume, que precisa de dois ou mais objetivos</translation>
    </message>
    <message>
        <source>&apos;reference&apos; needs one number for each objective: %1</source>
        <translation>&apos;reference&apos; precisa de um número para cada objetivo: %1</translation>
    </message>
    <message>
        <source>the axes make more than %1 cells</source>
        <translation>os eixos formam mais de %1 células</translation>
    </message>
    <message>
        <source>it has no measure &apos;%1&apos;; it has: %2</source>
        <translation>não tem a medida &apos;%1&apos;; tem: %2</translation>
    </message>
    <message>
        <source>it has several objectives but no &apos;reference&apos;, and so no hypervolume</source>
        <translation>tem vários objetivos, mas não tem &apos;reference&apos; e, portanto, nem hipervolume</translation>
    </message>
    <message>
        <source>the strategy proposed no candidate</source>
        <translation>a estratégia não propôs nenhum candidato</translation>
    </message>
    <message>
        <source>the experiment has %L1 runs; the most is %L2</source>
        <translation>o experimento tem %L1 execuções; o máximo é %L2</translation>
    </message>
    <message>
        <source>an experiment needs at least one entry under &apos;%1&apos;</source>
        <translation>um experimento precisa de pelo menos uma entrada em &apos;%1&apos;</translation>
    </message>
    <message>
        <source>an experiment starts with &apos;version: %1&apos;</source>
        <translation>um experimento começa com &apos;version: %1&apos;</translation>
    </message>
    <message>
        <source>the experiment is of version %1, and this Modelgrove reads version %2</source>
        <translation>o experimento é da versão %1, e este Modelgrove lê a versão %2</translation>
    </message>
    <message>
        <source>&apos;version&apos; must be %1</source>
        <translation>&apos;version&apos; deve ser %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes numbers, such as 1.5</source>
        <translation>&apos;%1&apos; aceita números, como 1.5</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be seconds, above 0 and up to %2</source>
        <translation>&apos;%1&apos; deve ser em segundos, acima de 0 e até %2</translation>
    </message>
    <message>
        <source>a name must be one line of 1 to %1 characters</source>
        <translation>um nome deve ser uma linha de 1 a %1 caracteres</translation>
    </message>
    <message>
        <source>the seed %1 is listed twice</source>
        <translation>a semente %1 está listada duas vezes</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must not be empty</source>
        <translation>&apos;%1&apos; não pode ficar vazio</translation>
    </message>
    <message>
        <source>&apos;noise&apos; must not be negative</source>
        <translation>&apos;noise&apos; não pode ser negativo</translation>
    </message>
    <message>
        <source>a designer has a &apos;target&apos; or an &apos;objective&apos;, not both</source>
        <translation>um designer tem &apos;target&apos; ou &apos;objective&apos;, não ambos</translation>
    </message>
    <message>
        <source>there is no measure &apos;%1&apos;; the measures are: %2</source>
        <translation>não existe a medida &apos;%1&apos;; as medidas são: %2</translation>
    </message>
    <message>
        <source>there is no measure &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>não existe a medida &apos;%1&apos;; você quis dizer &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a &apos;budget&apos;, or the experiment does: {evaluations: N} or {seconds: S}</source>
        <translation>&apos;%1&apos;, ou então o experimento, precisa de um &apos;budget&apos;: {evaluations: N} ou {seconds: S}</translation>
    </message>
    <message>
        <source>the budget has fewer evaluations than the designer has rounds</source>
        <translation>o orçamento tem menos avaliações do que o designer tem rodadas</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a map, with one &apos;name: ...&apos; on each line</source>
        <translation>&apos;%1&apos; deve ser um mapa, com um &apos;nome: ...&apos; em cada linha</translation>
    </message>
    <message>
        <source>the strategies and their values make more than %L1 variants</source>
        <translation>as estratégias e seus valores formam mais de %L1 variantes</translation>
    </message>
    <message>
        <source>two variants are called &apos;%1&apos;</source>
        <translation>duas variantes se chamam &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there is no strategy &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>não existe a estratégia &apos;%1&apos;; você quis dizer &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>the strategy &apos;%1&apos; has no parameter &apos;%2&apos;; did you mean &apos;%3&apos;?</source>
        <translation>a estratégia &apos;%1&apos; não tem o parâmetro &apos;%2&apos;; você quis dizer &apos;%3&apos;?</translation>
    </message>
    <message>
        <source>the parameter &apos;%1&apos; has no effect with the other settings</source>
        <translation>o parâmetro &apos;%1&apos; não tem efeito com as outras configurações</translation>
    </message>
    <message>
        <source>the program %1 could not be started</source>
        <translation>não foi possível iniciar o programa %1</translation>
    </message>
    <message>
        <source>the experiment was stopped before its first run</source>
        <translation>o experimento foi interrompido antes da primeira execução</translation>
    </message>
    <message>
        <source>another experiment is being run into this folder</source>
        <translation>outro experimento está sendo executado nesta pasta</translation>
    </message>
    <message>
        <source>it gave no reason</source>
        <translation>não informou o motivo</translation>
    </message>
    <message>
        <source>there is no shard %1 of %2; they count from 1</source>
        <translation>não existe a parte %1 de %2; elas são contadas a partir de 1</translation>
    </message>
    <message>
        <source>Slurm&apos;s &apos;%1&apos; could not be started; this needs a machine that can submit jobs</source>
        <translation>não foi possível iniciar o &apos;%1&apos; do Slurm; isto exige uma máquina que possa submeter jobs</translation>
    </message>
    <message>
        <source>Slurm&apos;s &apos;%1&apos; failed: %2</source>
        <translation>o &apos;%1&apos; do Slurm falhou: %2</translation>
    </message>
    <message>
        <source>an option for sbatch is one word, such as --time=30, not &apos;%1&apos;</source>
        <translation>uma opção do sbatch é uma só palavra, como --time=30, não &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Slurm cannot write its logs into a folder whose path has a backslash</source>
        <translation>o Slurm não consegue gravar seus logs em uma pasta cujo caminho tem barra invertida</translation>
    </message>
    <message>
        <source>tasks of this experiment are still in Slurm&apos;s queue; wait for them, or cancel them</source>
        <translation>ainda há tarefas deste experimento na fila do Slurm; espere por elas, ou cancele-as</translation>
    </message>
    <message>
        <source>the folder cannot be created</source>
        <translation>não foi possível criar a pasta</translation>
    </message>
    <message>
        <source>problem &apos;%1&apos;</source>
        <translation>problema &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; on &apos;%2&apos;</source>
        <translation>&apos;%1&apos; em &apos;%2&apos;</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>não há memória suficiente</translation>
    </message>
    <message>
        <source>it crashed (%1)</source>
        <translation>terminou de forma anormal (%1)</translation>
    </message>
    <message>
        <source>it ended early, with status %1</source>
        <translation>terminou antes da hora, com status %1</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>houve uma interrupção</translation>
    </message>
    <message>
        <source>it made no progress for %1 s, which is the experiment&apos;s &apos;patience&apos;</source>
        <translation>não progrediu por %1 s, que é o &apos;patience&apos; do experimento</translation>
    </message>
    <message>
        <source>it took more than %1 s, which is the experiment&apos;s &apos;timeout&apos;</source>
        <translation>levou mais de %1 s, que é o &apos;timeout&apos; do experimento</translation>
    </message>
    <message>
        <source>%1; it said: %2</source>
        <translation>%1; mensagem: %2</translation>
    </message>
    <message>
        <source>Best fitness</source>
        <translation>Melhor aptidão</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>QD score</source>
        <translation>Pontuação QD</translation>
    </message>
    <message>
        <source>Hypervolume</source>
        <translation>Hipervolume</translation>
    </message>
    <message>
        <source>Designer&apos;s result</source>
        <translation>Resultado do designer</translation>
    </message>
    <message>
        <source>Diversity</source>
        <translation>Diversidade</translation>
    </message>
    <message>
        <source>Valid share</source>
        <translation>Fração válida</translation>
    </message>
    <message>
        <source>Evaluations a second</source>
        <translation>Avaliações por segundo</translation>
    </message>
    <message>
        <source>this file has changed since the experiment was run, and the results are those of the earlier one; run the experiment again to bring them up to date</source>
        <translation>este arquivo mudou desde que o experimento foi executado, e os resultados são os do anterior; execute o experimento de novo para atualizá-los</translation>
    </message>
    <message>
        <source>results cannot be written into this folder</source>
        <translation>não é possível gravar resultados nesta pasta</translation>
    </message>
    <message>
        <source>no experiment has been run into this folder: it has no experiment-manifest.json</source>
        <translation>nenhum experimento foi executado nesta pasta: ela não tem experiment-manifest.json</translation>
    </message>
    <message>
        <source>this file is damaged; running the experiment again mends it, and keeps its runs</source>
        <translation>este arquivo está danificado; executar o experimento de novo o corrige e mantém suas execuções</translation>
    </message>
    <message>
        <source>nothing can vary, because the model is empty</source>
        <translation>nada pode variar, porque o modelo está vazio</translation>
    </message>
    <message>
        <source>nothing can vary: the model has no value that search may change, and no place for another object or link</source>
        <translation>nada pode variar: o modelo não tem valor que a busca possa mudar, nem lugar para outro objeto ou ligação</translation>
    </message>
    <message>
        <source>No variant can come here, because %1.</source>
        <translation>Nenhuma variante pode chegar aqui, porque %1.</translation>
    </message>
    <message>
        <source>Variants here were ruled out, most often because %1.</source>
        <translation>As variantes daqui foram descartadas, na maioria das vezes porque %1.</translation>
    </message>
    <message>
        <source>No variant has yet reached %2 on &apos;%1&apos;. The metamodel, ranges, locks, habits or search settings may not allow it.</source>
        <translation>Nenhuma variante atingiu ainda %2 em &apos;%1&apos;. Talvez o metamodelo, os intervalos, os bloqueios, os hábitos ou os ajustes da busca não permitam.</translation>
    </message>
    <message>
        <source>No variant has yet reached both of these at once. One may depend on the other.</source>
        <translation>Nenhuma variante atingiu ainda os dois ao mesmo tempo. Um pode depender do outro.</translation>
    </message>
    <message>
        <source>this model cannot be compared with the seed, whose metamodel is &apos;%1&apos;</source>
        <translation>este modelo não pode ser comparado com a semente, cujo metamodelo é &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the axis &apos;%1&apos; is named twice; choose different ones</source>
        <translation>o eixo &apos;%1&apos; é indicado duas vezes; escolha eixos diferentes</translation>
    </message>
    <message>
        <source>this kind of model has no parameter &apos;%1&apos;</source>
        <translation>este tipo de modelo não tem o parâmetro &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there is no operator &apos;%1&apos;</source>
        <translation>não existe o operador &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the weight of the objective &apos;%1&apos; is not a number</source>
        <translation>o peso do objetivo &apos;%1&apos; não é um número</translation>
    </message>
    <message>
        <source>the strategy &apos;%1&apos; failed: %2</source>
        <translation>a estratégia &apos;%1&apos; falhou: %2</translation>
    </message>
    <message>
        <source>it could not return to its last results either</source>
        <translation>ela também não conseguiu voltar aos seus últimos resultados</translation>
    </message>
    <message>
        <source>a model has a number that is out of range</source>
        <translation>um modelo tem um número fora do intervalo</translation>
    </message>
    <message>
        <source>its current step is missing</source>
        <translation>falta seu passo atual</translation>
    </message>
    <message>
        <source>a model is empty</source>
        <translation>um modelo está vazio</translation>
    </message>
    <message>
        <source>the exploration is cut off or damaged at byte %1: %2</source>
        <translation>a exploração está truncada ou danificada no byte %1: %2</translation>
    </message>
    <message>
        <source>this is not a Modelgrove exploration</source>
        <translation>isto não é uma exploração do Modelgrove</translation>
    </message>
    <message>
        <source>the exploration is damaged: %1</source>
        <translation>a exploração está danificada: %1</translation>
    </message>
    <message>
        <source>the exploration cannot be continued: %1</source>
        <translation>não é possível continuar a exploração: %1</translation>
    </message>
    <message>
        <source>a proposal needs a parent and an operator</source>
        <translation>uma proposta precisa de um pai e de um operador</translation>
    </message>
    <message>
        <source>nothing can vary, because every value is locked</source>
        <translation>nada pode variar, porque todos os valores estão bloqueados</translation>
    </message>
    <message>
        <source>%1 (%2 → %3)</source>
        <translation>%1 (%2 → %3)</translation>
    </message>
    <message>
        <source>%1 never joins an object to itself</source>
        <translation>%1 nunca une um objeto a ele mesmo</translation>
    </message>
    <message>
        <source>All linked objects hang together</source>
        <translation>Todos os objetos ligados formam um todo conexo</translation>
    </message>
    <message numerus="yes">
        <source>%1 always has %n value(s)</source>
        <translation>
            <numerusform>%1 sempre tem %n valor</numerusform>
            <numerusform>%1 sempre tem %n valores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is always set</source>
        <translation>%1 sempre tem valor</translation>
    </message>
    <message>
        <source>There is always some %1</source>
        <translation>Sempre há algum objeto %1</translation>
    </message>
    <message>
        <source>%1 is on for exactly one object in each container</source>
        <translation>%1 é verdadeiro em exatamente um objeto de cada contêiner</translation>
    </message>
    <message>
        <source>%1 is always set, but for subclasses</source>
        <translation>%1 sempre tem valor, exceto em subclasses</translation>
    </message>
    <message>
        <source>%1 is never set</source>
        <translation>%1 nunca tem valor</translation>
    </message>
    <message>
        <source>%1 never leads into %2</source>
        <translation>%1 nunca leva para dentro de %2</translation>
    </message>
    <message>
        <source>%1 leads to every %2 but at most one in each container</source>
        <translation>%1 leva a cada %2, com no máximo uma exceção por contêiner</translation>
    </message>
    <message>
        <source>Every %1 is linked to something</source>
        <translation>Cada %1 tem alguma ligação</translation>
    </message>
    <message>
        <source>%1 never joins the same two objects twice</source>
        <translation>%1 nunca une duas vezes os mesmos dois objetos</translation>
    </message>
    <message>
        <source>%1 makes no cycle</source>
        <translation>%1 não forma ciclos</translation>
    </message>
    <message>
        <source>%1 connects every %2</source>
        <translation>%1 conecta cada %2</translation>
    </message>
    <message>
        <source>What %1 joins hangs together</source>
        <translation>O que %1 une forma um todo conexo</translation>
    </message>
    <message>
        <source>Objects joined by %1 have the same &apos;%2&apos;</source>
        <translation>Objetos unidos por %1 têm o mesmo valor de &apos;%2&apos;</translation>
    </message>
    <message>
        <source>%1 stays within its own %2</source>
        <translation>%1 fica dentro do próprio objeto %2</translation>
    </message>
    <message>
        <source>Eclipse wrongly reports each %1 in %2 once that has more than four objects</source>
        <translation>o Eclipse acusa indevidamente cada %1 em %2 quando há ali mais de quatro objetos</translation>
    </message>
    <message>
        <source>the profile gives %1 from %2 to %3 values</source>
        <translation>o perfil dá a %1 de %2 a %3 valores</translation>
    </message>
    <message>
        <source>named &apos;%1&apos; in a trace, which is the name of several elements; give its &quot;model&quot; and &quot;id&quot;</source>
        <translation>citou &apos;%1&apos; em um rastro, mas esse é o nome de vários elementos; informe seu &quot;model&quot; e seu &quot;id&quot;</translation>
    </message>
    <message>
        <source>named &apos;%1&apos; in a trace, which is no element of this duel</source>
        <translation>citou &apos;%1&apos; em um rastro, mas isso não é um elemento deste duelo</translation>
    </message>
    <message>
        <source>named &apos;%1&apos; in a trace, which is no element of this duel; did it mean &apos;%2&apos;?</source>
        <translation>citou &apos;%1&apos; em um rastro, mas isso não é um elemento deste duelo; seria &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>gave a duel without &quot;won&quot; (true or false), &quot;health&quot; (from 0 to 1) or &quot;trace&quot; (a list)</source>
        <translation>retornou um duelo sem &quot;won&quot; (true ou false), &quot;health&quot; (de 0 a 1) ou &quot;trace&quot; (uma lista)</translation>
    </message>
    <message>
        <source>gave %1 &quot;duels&quot; for %2 seeds</source>
        <translation>retornou %1 &quot;duels&quot; para %2 sementes</translation>
    </message>
    <message>
        <source>the command &apos;%1&apos; %2</source>
        <translation>o comando &apos;%1&apos; %2</translation>
    </message>
    <message>
        <source>a hunt starts with &apos;version: %1&apos;</source>
        <translation>uma caçada começa com &apos;version: %1&apos;</translation>
    </message>
    <message>
        <source>the hunt is of version %1, and this Modelgrove reads version %2</source>
        <translation>a caçada é da versão %1, e este Modelgrove lê a versão %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs the key &apos;%2&apos;</source>
        <translation>&apos;%1&apos; precisa da chave &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;timeout&apos; must be seconds, above 0 and up to %1</source>
        <translation>&apos;timeout&apos; deve ser em segundos, acima de 0 e até %1</translation>
    </message>
    <message>
        <source>a catalogue has at most %1 values</source>
        <translation>um catálogo tem no máximo %1 valores</translation>
    </message>
    <message>
        <source>the intent needs a &apos;least&apos; above 0 or a &apos;most&apos; below 1, or no outcome is unintended</source>
        <translation>a intenção precisa de um &apos;least&apos; acima de 0 ou de um &apos;most&apos; abaixo de 1, senão nenhum desfecho a contraria</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a share from 0 to 1, such as 0.35</source>
        <translation>&apos;%1&apos; deve ser uma fração de 0 a 1, como 0.35</translation>
    </message>
    <message>
        <source>the target of &apos;%1&apos; must be above 0, and from &apos;least&apos; to &apos;most&apos;</source>
        <translation>o alvo de &apos;%1&apos; deve ser maior que 0 e ficar entre &apos;least&apos; e &apos;most&apos;</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>não foi possível criar a pasta</translation>
    </message>
    <message>
        <source>the strategy proposed a genome outside its space</source>
        <translation>a estratégia propôs um genoma fora do seu espaço</translation>
    </message>
    <message>
        <source>&apos;presence&apos; takes containments, and &apos;%1&apos; is none</source>
        <translation>&apos;presence&apos; aceita composições, e &apos;%1&apos; não é uma</translation>
    </message>
    <message>
        <source>&apos;vary&apos; takes attributes with one value, and &apos;%1&apos; is none</source>
        <translation>&apos;vary&apos; aceita atributos de um só valor, e &apos;%1&apos; não é um</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no value for &apos;%2&apos;, whose type is %3</source>
        <translation>&apos;%1&apos; não é um valor para &apos;%2&apos;, cujo tipo é %3</translation>
    </message>
    <message>
        <source>the model has no object for &apos;%1&apos;</source>
        <translation>o modelo não tem objeto para &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no strategy that locates bugs; those are: %2</source>
        <translation>&apos;%1&apos; não é uma estratégia que localiza bugs; elas são: %2</translation>
    </message>
    <message>
        <source>no plugin has the simulator &apos;%1&apos;; there are: %2. For a program, write {command: [...]}</source>
        <translation>nenhum plugin tem o simulador &apos;%1&apos;; existem: %2. Para um programa, escreva {command: [...]}</translation>
    </message>
    <message>
        <source>the budget must be enough for two matches of %1 duels</source>
        <translation>o orçamento deve bastar para duas partidas de %1 duelos</translation>
    </message>
    <message>
        <source>the model is empty</source>
        <translation>o modelo está vazio</translation>
    </message>
    <message>
        <source>this simulator has no generator of bugs</source>
        <translation>este simulador não tem gerador de bugs</translation>
    </message>
    <message>
        <source>no bug of the kind &apos;%1&apos; shows in this game</source>
        <translation>nenhum bug do tipo &apos;%1&apos; se manifesta neste jogo</translation>
    </message>
    <message>
        <source>F-measure of the ranking</source>
        <translation>Medida F do ranking</translation>
    </message>
    <message>
        <source>Precision of the ranking</source>
        <translation>Precisão do ranking</translation>
    </message>
    <message>
        <source>Recall of the ranking</source>
        <translation>Revocação do ranking</translation>
    </message>
    <message>
        <source>F-measure of the best trace</source>
        <translation>Medida F do melhor rastro</translation>
    </message>
    <message>
        <source>Precision of the best trace</source>
        <translation>Precisão do melhor rastro</translation>
    </message>
    <message>
        <source>Recall of the best trace</source>
        <translation>Revocação do melhor rastro</translation>
    </message>
    <message>
        <source>Runs with a finding</source>
        <translation>Execuções com achado</translation>
    </message>
    <message>
        <source>the budget of a bug study is in duels: {evaluations: N}</source>
        <translation>o orçamento de um estudo de bugs é em duelos: {evaluations: N}</translation>
    </message>
    <message>
        <source>a problem of a bug study</source>
        <translation>um problema de um estudo de bugs</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Porcentagem</translation>
    </message>
    <message>
        <source>All bugs (%1): mean and standard deviation of the runs</source>
        <translation>Todos os bugs (%1): média e desvio padrão das execuções</translation>
    </message>
    <message>
        <source>Bugs that show only with certain scenery (%1)</source>
        <translation>Bugs que só se manifestam com certa cenografia (%1)</translation>
    </message>
    <message>
        <source>Bugs that show without scenery (%1)</source>
        <translation>Bugs que se manifestam sem cenografia (%1)</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Testes</translation>
    </message>
    <message>
        <source>Strategies are compared by: %1. For significance, rely on the tests that are blocked by bug, since the runs of one bug are alike. The pooled runs give Cohen&apos;s d.</source>
        <translation>As estratégias são comparadas por: %1. Para a significância, confie nos testes em blocos por bug, pois as execuções de um mesmo bug são parecidas. As execuções agrupadas dão o d de Cohen.</translation>
    </message>
    <message>
        <source>Mean F-measure of the ranking, in percent</source>
        <translation>Medida F média do ranking, em porcentagem</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Needs scenery</source>
        <translation>Exige cenografia</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Alteração</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sim</translation>
    </message>
    <message>
        <source>no</source>
        <translation>não</translation>
    </message>
    <message>
        <source>The bugs</source>
        <translation>Os bugs</translation>
    </message>
    <message>
        <source>Runs with a finding, in percent</source>
        <translation>Execuções com achado, em porcentagem</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Models without a bug</source>
        <translation>Modelos sem bug</translation>
    </message>
    <message>
        <source>Every strategy hunts in every problem with the same random seeds and the same budget of duels, which includes those for confirming, shrinking and probing. Neither the simulator nor the strategy is told what has been changed.</source>
        <translation>Cada estratégia caça em cada problema com as mesmas sementes aleatórias e o mesmo orçamento de duelos, que inclui os de confirmação, redução e sondagem. Nem o simulador nem a estratégia sabem o que foi alterado.</translation>
    </message>
    <message>
        <source>the simulator failed, and gave no reason</source>
        <translation>o simulador falhou e não informou o motivo</translation>
    </message>
    <message>
        <source>the simulator failed: %1</source>
        <translation>o simulador falhou: %1</translation>
    </message>
    <message>
        <source>it must give one duel for each seed, with a health from 0 to 1</source>
        <translation>ele deve retornar um duelo para cada semente, com vida de 0 a 1</translation>
    </message>
    <message>
        <source>a trace names an element that no model has</source>
        <translation>um rastro cita um elemento que nenhum modelo tem</translation>
    </message>
    <message>
        <source>As intended</source>
        <translation>Como pretendido</translation>
    </message>
    <message>
        <source>Too hard</source>
        <translation>Difícil demais</translation>
    </message>
    <message>
        <source>Too easy</source>
        <translation>Fácil demais</translation>
    </message>
    <message>
        <source>the player never wins</source>
        <translation>o jogador nunca vence</translation>
    </message>
    <message>
        <source>the player wins %1%, with %2% of its health</source>
        <translation>o jogador vence %1% das vezes, com %2% da vida</translation>
    </message>
    <message>
        <source>as it is</source>
        <translation>como está</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vazio</translation>
    </message>
    <message>
        <source>Findings: %1 · Duels: %L2 · Generations: %3 · Seed: %4</source>
        <translation>Achados: %1 · Duelos: %L2 · Gerações: %3 · Semente: %4</translation>
    </message>
    <message>
        <source>The simulator failed, so this is only what was found until then.</source>
        <translation>O simulador falhou, então isto é só o que foi encontrado até ali.</translation>
    </message>
    <message>
        <source>The hunt was stopped, so this is only what was found until then.</source>
        <translation>A caçada foi interrompida, então isto é só o que foi encontrado até ali.</translation>
    </message>
    <message>
        <source>The budget ended within the first generation, so nothing has evolved. Allow more duels, or choose smaller populations.</source>
        <translation>O orçamento acabou ainda na primeira geração, então nada evoluiu. Permita mais duelos ou escolha populações menores.</translation>
    </message>
    <message>
        <source>The budget ended before every scenario was shrunk, so the suspects may be wrong. Allow more duels.</source>
        <translation>O orçamento acabou antes que todos os cenários fossem reduzidos, então os suspeitos podem estar errados. Permita mais duelos.</translation>
    </message>
    <message>
        <source>A finding has no suspects, because the simulator gave an empty trace.</source>
        <translation>Um achado não tem suspeitos, porque o simulador retornou um rastro vazio.</translation>
    </message>
    <message>
        <source>there are %1 numbers for %2 numeric genes</source>
        <translation>há %1 números para %2 genes numéricos</translation>
    </message>
    <message>
        <source>the command &apos;%1&apos; runs only with your consent (on the command line: --allow-commands)</source>
        <translation>o comando &apos;%1&apos; só é executado com o seu consentimento (na linha de comando: --allow-commands)</translation>
    </message>
    <message>
        <source>the command &apos;%1&apos; %2; it said: %3</source>
        <translation>o comando &apos;%1&apos; %2; mensagem: %3</translation>
    </message>
    <message>
        <source>could not be started; check that the program exists and may be run</source>
        <translation>não pôde ser iniciado; verifique se o programa existe e pode ser executado</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>terminou de forma anormal</translation>
    </message>
    <message>
        <source>ended without an answer</source>
        <translation>terminou sem responder</translation>
    </message>
    <message>
        <source>ended with status %1</source>
        <translation>terminou com status %1</translation>
    </message>
    <message>
        <source>gave an answer of more than %1 MiB</source>
        <translation>deu uma resposta de mais de %1 MiB</translation>
    </message>
    <message>
        <source>was stopped</source>
        <translation>foi interrompido</translation>
    </message>
    <message>
        <source>gave no answer within its timeout of %1 s</source>
        <translation>não respondeu dentro do tempo limite de %1 s</translation>
    </message>
    <message>
        <source>the command &apos;%1&apos; gave no number as its &quot;value&quot;</source>
        <translation>o comando &apos;%1&apos; não retornou um número como &quot;value&quot;</translation>
    </message>
    <message>
        <source>the objective &apos;%1&apos; failed: %2</source>
        <translation>o objetivo &apos;%1&apos; falhou: %2</translation>
    </message>
    <message>
        <source>answered &apos;%1&apos;, which is no JSON object</source>
        <translation>respondeu &apos;%1&apos;, que não é um objeto JSON</translation>
    </message>
    <message>
        <source>reported an error: %1</source>
        <translation>relatou um erro: %1</translation>
    </message>
    <message>
        <source>answered &apos;%1&apos;, which lacks the request&apos;s &quot;id&quot;: %2</source>
        <translation>respondeu &apos;%1&apos;, sem o &quot;id&quot; da requisição: %2</translation>
    </message>
    <message>
        <source>the command &apos;%1&apos; was stopped</source>
        <translation>o comando &apos;%1&apos; foi interrompido</translation>
    </message>
    <message>
        <source>the template is larger than %1 MiB</source>
        <translation>o template tem mais de %1 MiB</translation>
    </message>
    <message>
        <source>the template gives &apos;%1&apos;, which is neither HTML nor SVG</source>
        <translation>o template gera &apos;%1&apos;, que não é HTML nem SVG</translation>
    </message>
    <message>
        <source>printed &apos;%1&apos;, which is not PNG, JPEG, SVG or HTML</source>
        <translation>imprimiu &apos;%1&apos;, que não é PNG, JPEG, SVG nem HTML</translation>
    </message>
    <message>
        <source>a tag lacks its &apos;}}&apos;, or a quote or brace within it is not closed</source>
        <translation>falta o &apos;}}&apos; de uma tag, ou há aspas ou chaves sem fechar dentro dela</translation>
    </message>
    <message>
        <source>&apos;{{%1}}&apos; belongs to no open tag</source>
        <translation>&apos;{{%1}}&apos; não pertence a nenhuma tag aberta</translation>
    </message>
    <message>
        <source>there is no block &apos;%1&apos;</source>
        <translation>não existe o bloco &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there is no block &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>não existe o bloco &apos;%1&apos;; você quis dizer &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>this tag must be of the form {{%1}}</source>
        <translation>esta tag deve ter a forma {{%1}}</translation>
    </message>
    <message>
        <source>tags are nested more than %1 levels deep</source>
        <translation>as tags têm mais de %1 níveis de aninhamento</translation>
    </message>
    <message>
        <source>&apos;{{#%1}}&apos; lacks its &apos;{{/%1}}&apos;</source>
        <translation>falta a &apos;{{#%1}}&apos; o seu &apos;{{/%1}}&apos;</translation>
    </message>
    <message>
        <source>expected &apos;{{/%1}}&apos;, and found &apos;{{%2}}&apos;</source>
        <translation>esperava-se &apos;{{/%1}}&apos;, mas foi encontrado &apos;{{%2}}&apos;</translation>
    </message>
    <message>
        <source>unknown tag &apos;#%1&apos;; there are #if, #for, #let and #block</source>
        <translation>tag desconhecida &apos;#%1&apos;; existem #if, #for, #let e #block</translation>
    </message>
    <message>
        <source>a condition must be a Boolean, and this is %1</source>
        <translation>uma condição deve ser Boolean, e isto é %1</translation>
    </message>
    <message>
        <source>there is already a block &apos;%1&apos; for %2</source>
        <translation>já existe um bloco &apos;%1&apos; para %2</translation>
    </message>
    <message>
        <source>a block takes objects, and this is %1</source>
        <translation>um bloco recebe objetos, e isto é %1</translation>
    </message>
    <message>
        <source>blocks call each other too deeply; do they follow links in a circle?</source>
        <translation>os blocos chamam uns aos outros em profundidade excessiva; será que seguem ligações em círculo?</translation>
    </message>
    <message>
        <source>the template gives more than %1 MiB</source>
        <translation>o template gera mais de %1 MiB</translation>
    </message>
    <message>
        <source>the template takes more than %1 seconds</source>
        <translation>o template leva mais de %1 segundos</translation>
    </message>
    <message>
        <source>the template was stopped</source>
        <translation>o template foi interrompido</translation>
    </message>
    <message>
        <source>there is no block &apos;%1&apos; for the class %2</source>
        <translation>não existe um bloco &apos;%1&apos; para a classe %2</translation>
    </message>
    <message>
        <source>the template is for models whose root is of the class %1</source>
        <translation>o template é para modelos cuja raiz é da classe %1</translation>
    </message>
    <message>
        <source>a range needs a number, and the type is %1; list &apos;values&apos; instead</source>
        <translation>um intervalo precisa de um número, e o tipo é %1; em vez disso, liste &apos;values&apos;</translation>
    </message>
    <message>
        <source>a range needs a number, and this is a reference; give a &apos;count&apos; instead</source>
        <translation>um intervalo precisa de um número, e isto é uma referência; em vez disso, informe &apos;count&apos;</translation>
    </message>
    <message>
        <source>the range goes beyond the type %1, which holds %2 to %3</source>
        <translation>o intervalo ultrapassa o tipo %1, que vai de %2 a %3</translation>
    </message>
    <message>
        <source>the range holds no whole number</source>
        <translation>o intervalo não contém nenhum número inteiro</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no value of the type %2</source>
        <translation>&apos;%1&apos; não é um valor do tipo %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no value of the type %2; did you mean &apos;%3&apos;?</source>
        <translation>&apos;%1&apos; não é um valor do tipo %2; você quis dizer &apos;%3&apos;?</translation>
    </message>
    <message>
        <source>the count goes beyond the multiplicity, which is %1..%2</source>
        <translation>a quantidade ultrapassa a multiplicidade, que é %1..%2</translation>
    </message>
    <message>
        <source>it is derived, transient or unchangeable, so it cannot vary</source>
        <translation>é derivada, transiente ou imutável, então não pode variar</translation>
    </message>
    <message>
        <source>values need an attribute, and this is a reference</source>
        <translation>valores precisam de um atributo, e isto é uma referência</translation>
    </message>
    <message>
        <source>the OCL must give a number or a boolean, and it gives %1</source>
        <translation>o OCL deve resultar em um número ou um booleano, mas resulta em %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be two finite numbers: [least, most]</source>
        <translation>&apos;%1&apos; deve ter dois números finitos: [mínimo, máximo]</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is reversed; the smaller number comes first</source>
        <translation>&apos;%1&apos; está invertido; o número menor vem primeiro</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is too wide</source>
        <translation>&apos;%1&apos; é amplo demais</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be whole numbers from 0 to %2</source>
        <translation>&apos;%1&apos; deve ter números inteiros de 0 a %2</translation>
    </message>
    <message>
        <source>&apos;timeout&apos; applies only to a command</source>
        <translation>&apos;timeout&apos; só se aplica a um comando</translation>
    </message>
    <message>
        <source>a command is a list of the program and its arguments, such as [python3, score.py]</source>
        <translation>um comando é uma lista com o programa e seus argumentos, como [python3, score.py]</translation>
    </message>
    <message>
        <source>the command names no program</source>
        <translation>o comando não indica nenhum programa</translation>
    </message>
    <message>
        <source>a name must not be empty or hold a comma</source>
        <translation>um nome não pode ser vazio nem conter vírgula</translation>
    </message>
    <message>
        <source>a profile starts with &apos;version: %1&apos;</source>
        <translation>um perfil começa com &apos;version: %1&apos;</translation>
    </message>
    <message>
        <source>the profile is of version %1, and this Modelgrove reads version %2</source>
        <translation>o perfil é da versão %1, e este Modelgrove lê a versão %2</translation>
    </message>
    <message>
        <source>&apos;size&apos; must allow at least one object</source>
        <translation>&apos;size&apos; deve permitir pelo menos um objeto</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be &apos;locked&apos;, or a map with range, values or count</source>
        <translation>&apos;%1&apos; deve ser &apos;locked&apos;, ou um mapa com range, values ou count</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may have a range or values, but not both</source>
        <translation>&apos;%1&apos; pode ter range ou values, mas não ambos</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs just one of: %2</source>
        <translation>&apos;%1&apos; precisa de apenas um destes: %2</translation>
    </message>
    <message>
        <source>the range of a dimension needs two different numbers</source>
        <translation>o intervalo de uma dimensão precisa de dois números diferentes</translation>
    </message>
    <message>
        <source>&apos;bins&apos; must be a whole number from 1 to %1</source>
        <translation>&apos;bins&apos; deve ser um número inteiro de 1 a %1</translation>
    </message>
    <message>
        <source>&apos;similarity&apos; is a built-in objective; choose another name</source>
        <translation>&apos;similarity&apos; é um objetivo embutido; escolha outro nome</translation>
    </message>
    <message>
        <source>the profile was not saved, because the file has errors to fix first</source>
        <translation>o perfil não foi salvo, porque o arquivo tem erros a corrigir antes</translation>
    </message>
    <message>
        <source>the file is larger than %1 MiB</source>
        <translation>o arquivo tem mais de %1 MiB</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a map with keys from: %2</source>
        <translation>&apos;%1&apos; deve ser um mapa com chaves dentre: %2</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;; the keys here are: %2</source>
        <translation>chave desconhecida &apos;%1&apos;; as chaves aqui são: %2</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>chave desconhecida &apos;%1&apos;; você quis dizer &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs either &apos;%2&apos; or &apos;%3&apos;</source>
        <translation>&apos;%1&apos; precisa de &apos;%2&apos; ou de &apos;%3&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a text</source>
        <translation>&apos;%1&apos; deve ser um texto</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be true or false</source>
        <translation>&apos;%1&apos; deve ser true ou false</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list of plain values, such as [a, b]</source>
        <translation>&apos;%1&apos; deve ser uma lista de valores simples, como [a, b]</translation>
    </message>
    <message>
        <source>a key must be a name</source>
        <translation>uma chave deve ser um nome</translation>
    </message>
    <message>
        <source>only a map can be merged with &apos;&lt;&lt;&apos;</source>
        <translation>só um mapa pode ser mesclado com &apos;&lt;&lt;&apos;</translation>
    </message>
    <message>
        <source>the key &apos;%1&apos; appears twice</source>
        <translation>a chave &apos;%1&apos; aparece duas vezes</translation>
    </message>
    <message>
        <source>an alias lies within what it stands for</source>
        <translation>um alias está dentro daquilo que representa</translation>
    </message>
    <message>
        <source>the file holds more than %1 values</source>
        <translation>o arquivo contém mais de %1 valores</translation>
    </message>
    <message>
        <source>the file is nested more than %1 levels deep</source>
        <translation>o arquivo tem mais de %1 níveis de aninhamento</translation>
    </message>
    <message>
        <source>indent with spaces, and not with tabs</source>
        <translation>indente com espaços, não com tabulações</translation>
    </message>
    <message>
        <source>this line or the one before has a no-break space; type a plain one</source>
        <translation>esta linha ou a anterior tem um espaço não separável; digite um espaço comum</translation>
    </message>
    <message>
        <source>this is not plain text in UTF-8 or UTF-16</source>
        <translation>isto não é texto simples em UTF-8 ou UTF-16</translation>
    </message>
    <message>
        <source>the file holds more than one YAML document</source>
        <translation>o arquivo contém mais de um documento YAML</translation>
    </message>
    <message>
        <source>this is not well-formed YAML: %1</source>
        <translation>isto não é YAML bem formado: %1</translation>
    </message>
    <message>
        <source>the class %1 is abstract, so it cannot be the root</source>
        <translation>a classe %1 é abstrata, então não pode ser a raiz</translation>
    </message>
    <message>
        <source>the class %1 only stands for an XML file; name the class of its top element</source>
        <translation>a classe %1 apenas representa um arquivo XML; indique a classe do seu elemento raiz</translation>
    </message>
    <message>
        <source>no valid model with the root %1 was found, because %2</source>
        <translation>não foi encontrado nenhum modelo válido com a raiz %1, porque %2</translation>
    </message>
    <message numerus="yes">
        <source>the model has %Ln object(s) and not %L1, which is the nearest that was found to be valid</source>
        <translation>
            <numerusform>o modelo tem %Ln objeto, e não %L1; é o mais próximo que se encontrou entre os válidos</numerusform>
            <numerusform>o modelo tem %Ln objetos, e não %L1; é o mais próximo que se encontrou entre os válidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Best models</source>
        <translation>Melhores modelos</translation>
    </message>
    <message>
        <source>The best model of each strategy&apos;s best run, and how it differs from the seed.</source>
        <translation>O melhor modelo da melhor execução de cada estratégia, e em que ele difere da semente.</translation>
    </message>
    <message>
        <source>The models cannot be shown: %1</source>
        <translation>Não é possível mostrar os modelos: %1</translation>
    </message>
    <message>
        <source>Seed model</source>
        <translation>Modelo semente</translation>
    </message>
    <message>
        <source>No run found a valid model.</source>
        <translation>Nenhuma execução encontrou um modelo válido.</translation>
    </message>
    <message>
        <source>%1: %2, with random seed %3</source>
        <translation>%1: %2, com a semente aleatória %3</translation>
    </message>
    <message>
        <source>Other measures</source>
        <translation>Outras medidas</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>Ainda não executada</translation>
    </message>
    <message>
        <source>Run with other inputs, settings or plugins</source>
        <translation>Executada com outras entradas, configurações ou plugins</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Falhou: %1</translation>
    </message>
    <message>
        <source>a random target</source>
        <translation>um alvo aleatório</translation>
    </message>
    <message>
        <source>judges by %1; rounds %2, stars %3, noise %4</source>
        <translation>julga segundo %1; rodadas: %2, estrelas: %3, ruído: %4</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Eixos</translation>
    </message>
    <message>
        <source>Budget of a run</source>
        <translation>Orçamento de uma execução</translation>
    </message>
    <message>
        <source>Simulated designer</source>
        <translation>Designer simulado</translation>
    </message>
    <message>
        <source>more is better</source>
        <translation>mais é melhor</translation>
    </message>
    <message>
        <source>less is better</source>
        <translation>menos é melhor</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>peso %1</translation>
    </message>
    <message>
        <source>reference %1</source>
        <translation>referência %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (bins: %2)</source>
        <translation>%1 (faixas: %2)</translation>
    </message>
    <message>
        <source>QD offset %1</source>
        <translation>offset de QD %1</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Estratégias</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parâmetros</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 evaluations</source>
        <translation>%1 avaliações</translation>
    </message>
    <message>
        <source>Runs without a result</source>
        <translation>Execuções sem resultado</translation>
    </message>
    <message>
        <source>These runs are in no figure and no test. If a strategy fails where it would have done badly, that flatters it.</source>
        <translation>Estas execuções não entram em nenhuma figura nem teste. Se uma estratégia falha onde teria ido mal, isso a favorece.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estratégia</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Sementes</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>Failed and missing runs</source>
        <translation>Execuções com falha e ausentes</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versões</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Version or SHA-256</source>
        <translation>Versão ou SHA-256</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Every strategy is run on every problem with the same budget and the random seeds %1. The engine counts the evaluations and measures all strategies alike, from the candidates that they propose, whether or not they keep them.</source>
        <translation>Cada estratégia é executada em cada problema com o mesmo orçamento e as sementes aleatórias %1. O motor conta as avaliações e mede todas as estratégias da mesma forma, pelos candidatos que elas propõem, quer os mantenham, quer não.</translation>
    </message>
    <message>
        <source>All tests are two-sided, at the 5% level. On each problem, the Kruskal-Wallis test asks whether the strategies differ, and Wilcoxon rank-sum tests which pairs do. Across problems, the Quade, Friedman and Wilcoxon signed-rank tests take their place. Holm&apos;s correction covers the pairs of one table, not the choice among measures. Wilcoxon p-values are exact for under 50 values without ties, and else normal with a continuity correction.</source>
        <translation>Todos os testes são bilaterais, ao nível de 5%. Em cada problema, o teste de Kruskal-Wallis verifica se as estratégias diferem, e os testes da soma de postos de Wilcoxon, quais pares diferem. Entre problemas, são substituídos pelos testes de Quade, de Friedman e de postos sinalizados de Wilcoxon. A correção de Holm abrange os pares de uma tabela, não a escolha entre medidas. Os valores-p de Wilcoxon são exatos para menos de 50 valores sem empates; nos demais casos, usam a aproximação normal com correção de continuidade.</translation>
    </message>
    <message>
        <source>A12 is the chance that a run of A has a larger value than a run of B. Cohen&apos;s d is the difference of their means in pooled standard deviations: small from 0.2, medium from 0.5 and large from 0.8.</source>
        <translation>A12 é a probabilidade de uma execução de A ter valor maior que uma execução de B. O d de Cohen é a diferença entre suas médias em desvios padrão combinados: pequeno a partir de 0,2, médio a partir de 0,5 e grande a partir de 0,8.</translation>
    </message>
    <message>
        <source>%1 (more is better)</source>
        <translation>%1 (mais é melhor)</translation>
    </message>
    <message>
        <source>%1 (less is better)</source>
        <translation>%1 (menos é melhor)</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>Avaliações</translation>
    </message>
    <message>
        <source>%1 over time</source>
        <translation>%1 ao longo do tempo</translation>
    </message>
    <message>
        <source>Lines are the medians of the runs, and bands reach from the first to the third quartile. A line starts once all its runs have a value.</source>
        <translation>As linhas são as medianas das execuções, e as bandas vão do primeiro ao terceiro quartil. Uma linha começa quando todas as suas execuções têm um valor.</translation>
    </message>
    <message>
        <source>%1 at the end</source>
        <translation>%1 ao final</translation>
    </message>
    <message>
        <source>Each marker is a run. Boxes show the quartiles and the median, and whiskers the furthest runs within 1.5 times the length of the box.</source>
        <translation>Cada marcador é uma execução. As caixas mostram os quartis e a mediana, e as hastes, as execuções mais distantes dentro de 1,5 vez o comprimento da caixa.</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>Aptidão</translation>
    </message>
    <message>
        <source>The best candidate that each strategy&apos;s median run met in each cell, on one scale. Lighter is better, and hatched cells are empty.</source>
        <translation>O melhor candidato que a execução mediana de cada estratégia encontrou em cada célula, em uma mesma escala. Mais claro é melhor, e as células hachuradas estão vazias.</translation>
    </message>
    <message>
        <source>The archive has more cells than are drawn, so each shows the best of several.</source>
        <translation>O acervo tem mais células do que as desenhadas, então cada uma mostra a melhor de várias.</translation>
    </message>
    <message>
        <source>Archives</source>
        <translation>Acervos</translation>
    </message>
    <message>
        <source>The candidates of each strategy&apos;s median run that no other of that run dominates.</source>
        <translation>Os candidatos da execução mediana de cada estratégia que nenhum outro dessa execução domina.</translation>
    </message>
    <message>
        <source>Only the first two objectives are drawn.</source>
        <translation>Só os dois primeiros objetivos são desenhados.</translation>
    </message>
    <message>
        <source>Pareto fronts</source>
        <translation>Fronteiras de Pareto</translation>
    </message>
    <message>
        <source>Runs that ended without a value are left out: %1.</source>
        <translation>As execuções que terminaram sem valor ficam de fora: %1.</translation>
    </message>
    <message>
        <source>No run of this problem has finished.</source>
        <translation>Nenhuma execução deste problema foi concluída.</translation>
    </message>
    <message>
        <source>Each run starts from %1 and has %2. Strategies are compared by: %3.</source>
        <translation>Cada execução parte de %1 e dispõe de %2. As estratégias são comparadas por: %3.</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>O que foi encontrado</translation>
    </message>
    <message>
        <source>Medians</source>
        <translation>Medianas</translation>
    </message>
    <message>
        <source>The best median on each problem is bold, significant or not.</source>
        <translation>A melhor mediana de cada problema está em negrito, seja significativa ou não.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>All problems</source>
        <translation>Todos os problemas</translation>
    </message>
    <message>
        <source>The Quade and signed-rank tests give more weight to problems whose values lie far apart. If the problems have different scales, rely on Friedman&apos;s test and the mean ranks.</source>
        <translation>Os testes de Quade e de postos sinalizados dão mais peso aos problemas cujos valores são muito distantes entre si. Se os problemas têm escalas diferentes, confie no teste de Friedman e nos postos médios.</translation>
    </message>
    <message>
        <source>For the tests, values are negated where less is better.</source>
        <translation>Nos testes, os valores têm o sinal invertido onde menos é melhor.</translation>
    </message>
    <message>
        <source>Blocked by problem and seed</source>
        <translation>Em blocos por problema e semente</translation>
    </message>
    <message>
        <source>Each seed of each problem is a block. This speaks for these problems only.</source>
        <translation>Cada semente de cada problema é um bloco. Isto vale só para estes problemas.</translation>
    </message>
    <message>
        <source>Blocked by problem</source>
        <translation>Em blocos por problema</translation>
    </message>
    <message>
        <source>Each problem is a block, with the mean of its runs. This speaks for problems like these, and needs many of them.</source>
        <translation>Cada problema é um bloco, com a média de suas execuções. Isto vale para problemas como estes, e exige muitos deles.</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>Problems: %1 · Strategies: %2 · Seeds: %3 · Runs done: %4 of %5</source>
        <translation>Problemas: %1 · Estratégias: %2 · Sementes: %3 · Execuções concluídas: %4 de %5</translation>
    </message>
    <message>
        <source>The experiment is incomplete. Runs that failed: %1. Runs still to do: %2.</source>
        <translation>O experimento está incompleto. Execuções com falha: %1. Execuções pendentes: %2.</translation>
    </message>
    <message>
        <source>On &apos;%1&apos; the QD score rewards finding less, since some cells are worse than the offset of %2. Give it an &apos;offset&apos; beyond %3.</source>
        <translation>Em &apos;%1&apos;, a pontuação QD premia quem encontra menos, pois algumas células são piores que o offset de %2. Dê a ele um &apos;offset&apos; além de %3.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a label and its number in a list</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>from its type</source>
        <translation>do seu tipo</translation>
    </message>
    <message>
        <source>from an annotation</source>
        <translation>de uma anotação</translation>
    </message>
    <message>
        <source>from its type&apos;s facets</source>
        <translation>das facetas do seu tipo</translation>
    </message>
    <message>
        <source>inferred from the model</source>
        <translation>inferido do modelo</translation>
    </message>
    <message>
        <source>from a constraint</source>
        <translation>de uma restrição</translation>
    </message>
    <message>
        <source>fitted to this model</source>
        <translation>ajustado a este modelo</translation>
    </message>
    <message>
        <source>from the profile</source>
        <translation>do perfil</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ligado</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desligado</translation>
    </message>
    <message>
        <source>there is no class &apos;%1&apos;</source>
        <translation>não existe a classe &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not of the form Class.feature</source>
        <translation>&apos;%1&apos; não está na forma Classe.característica</translation>
    </message>
    <message>
        <source>the class %1 has no feature &apos;%2&apos;</source>
        <translation>a classe %1 não tem a característica &apos;%2&apos;</translation>
    </message>
    <message>
        <source>Incomplete blocks, which lack a strategy, are left out: %1 of %2. Each pair is tested on the blocks that have both.</source>
        <translation>Os blocos incompletos, em que falta uma estratégia, ficam de fora: %1 de %2. Cada par é testado nos blocos que têm ambas.</translation>
    </message>
    <message>
        <source>There is nothing to compare: the test needs two strategies.</source>
        <translation>Não há o que comparar: o teste precisa de duas estratégias.</translation>
    </message>
    <message>
        <source>Too few runs: the test needs two blocks with a value of every strategy.</source>
        <translation>Execuções insuficientes: o teste precisa de dois blocos com um valor de cada estratégia.</translation>
    </message>
    <message>
        <source>The values are constant within every block, so there is nothing to rank.</source>
        <translation>Os valores são constantes dentro de cada bloco, então não há o que ordenar.</translation>
    </message>
    <message>
        <source>The values are constant, so there is nothing to rank.</source>
        <translation>Os valores são constantes, então não há o que ordenar.</translation>
    </message>
    <message>
        <source>Too few runs: with under five of a strategy, the Kruskal-Wallis p-value is rough.</source>
        <translation>Execuções insuficientes: com menos de cinco de uma estratégia, o valor-p de Kruskal-Wallis é impreciso.</translation>
    </message>
    <message>
        <source>All blocks agree entirely, so Quade&apos;s F is unbounded; p is the chance of that.</source>
        <translation>Todos os blocos concordam totalmente, então o F de Quade é ilimitado; p é a probabilidade disso.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a finite number</source>
        <translation>&apos;%1&apos; não é um número finito</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number with the decimal mark &apos;%2&apos;</source>
        <translation>&apos;%1&apos; não é um número com o separador decimal &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could be %2 or %3; say which with --decimal point or --decimal comma</source>
        <translation>&apos;%1&apos; pode ser %2 ou %3; diga qual com --decimal point ou --decimal comma</translation>
    </message>
    <message>
        <source>no row names the columns %1; is this a CSV file?</source>
        <translation>nenhuma linha nomeia as colunas %1; isto é um arquivo CSV?</translation>
    </message>
    <message>
        <source>two columns are named &apos;%1&apos;</source>
        <translation>duas colunas se chamam &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there is no column &apos;%1&apos;; --column chooses another of: %2</source>
        <translation>não existe a coluna &apos;%1&apos;; --column escolhe outra dentre: %2</translation>
    </message>
    <message>
        <source>there is no column &apos;%1&apos; among: %2</source>
        <translation>não existe a coluna &apos;%1&apos; entre: %2</translation>
    </message>
    <message>
        <source>a quotation mark in this row is never closed</source>
        <translation>há aspas nesta linha que nunca são fechadas</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the header has %2; a cell that holds &apos;%3&apos; needs quotes</source>
        <translation>esta linha tem %1 células, mas o cabeçalho tem %2; uma célula que contém &apos;%3&apos; precisa de aspas</translation>
    </message>
    <message>
        <source>this row ends before the column &apos;%1&apos;</source>
        <translation>esta linha termina antes da coluna &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; count as different names</source>
        <translation>&apos;%1&apos; e &apos;%2&apos; contam como nomes diferentes</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; is empty</source>
        <translation>a coluna &apos;%1&apos; está vazia</translation>
    </message>
    <message>
        <source>this run has no value, and is left out</source>
        <translation>esta execução não tem valor e fica de fora</translation>
    </message>
    <message>
        <source>run %1 of &apos;%2&apos; on &apos;%3&apos; is already on line %4</source>
        <translation>a execução %1 de &apos;%2&apos; em &apos;%3&apos; já está na linha %4</translation>
    </message>
    <message>
        <source>there are more than %1 strategies</source>
        <translation>há mais de %1 estratégias</translation>
    </message>
    <message>
        <source>there are no values in the column &apos;%1&apos;</source>
        <translation>não há valores na coluna &apos;%1&apos;</translation>
    </message>
    <message>
        <source>The values of both strategies are constant and equal, so there is nothing to test.</source>
        <translation>Os valores das duas estratégias são constantes e iguais, então não há o que testar.</translation>
    </message>
    <message>
        <source>Too few runs: one run of a strategy says nothing about its spread.</source>
        <translation>Execuções insuficientes: uma só execução de uma estratégia não diz nada sobre sua dispersão.</translation>
    </message>
    <message>
        <source>The values of each strategy are constant, so Cohen&apos;s d is undefined.</source>
        <translation>Os valores de cada estratégia são constantes, então o d de Cohen é indefinido.</translation>
    </message>
    <message>
        <source>Too few runs: no exact test could find a difference.</source>
        <translation>Execuções insuficientes: nenhum teste exato poderia detectar uma diferença.</translation>
    </message>
    <message>
        <source>The two strategies have no block in common.</source>
        <translation>As duas estratégias não têm nenhum bloco em comum.</translation>
    </message>
    <message>
        <source>The two strategies are equal in every block, so there is nothing to test.</source>
        <translation>As duas estratégias são iguais em todos os blocos, então não há o que testar.</translation>
    </message>
    <message>
        <source>Too few runs: with under six blocks that differ, no exact test could find a difference.</source>
        <translation>Execuções insuficientes: com menos de seis blocos que diferem, nenhum teste exato poderia detectar uma diferença.</translation>
    </message>
    <message>
        <source>Too few runs: after Holm&apos;s correction for %1 pairs, no exact test could find a difference.</source>
        <translation>Execuções insuficientes: após a correção de Holm para %1 pares, nenhum teste exato poderia detectar uma diferença.</translation>
    </message>
    <message>
        <source>large</source>
        <translation>grande</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>médio</translation>
    </message>
    <message>
        <source>small</source>
        <translation>pequeno</translation>
    </message>
    <message>
        <source>negligible</source>
        <translation>desprezível</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>No pair could be tested.</source>
        <translation>Nenhum par pôde ser testado.</translation>
    </message>
    <message>
        <source>No pair differs significantly, which does not show that the strategies are equally good.</source>
        <translation>Nenhum par difere significativamente, o que não prova que as estratégias sejam igualmente boas.</translation>
    </message>
    <message>
        <source>%1 is significantly better than %2.</source>
        <translation>%1 é significativamente melhor que %2.</translation>
    </message>
    <message>
        <source>No other difference is significant.</source>
        <translation>Nenhuma outra diferença é significativa.</translation>
    </message>
    <message>
        <source>Wilcoxon signed-rank tests with Holm&apos;s correction</source>
        <translation>Testes de postos sinalizados de Wilcoxon com correção de Holm</translation>
    </message>
    <message>
        <source>Wilcoxon rank-sum tests with Holm&apos;s correction</source>
        <translation>Testes da soma de postos de Wilcoxon com correção de Holm</translation>
    </message>
    <message>
        <source>Holm p</source>
        <translation>p de Holm</translation>
    </message>
    <message>
        <source>Cohen&apos;s d</source>
        <translation>d de Cohen</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efeito</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Melhor</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exato</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>Whether the strategies differ at all</source>
        <translation>Se há alguma diferença entre as estratégias</translation>
    </message>
    <message>
        <source>The strategies could not be compared.</source>
        <translation>Não foi possível comparar as estratégias.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Teste</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Estatística</translation>
    </message>
    <message>
        <source>df</source>
        <translation>gl</translation>
    </message>
    <message>
        <source>The strategies differ by more than chance explains (%1, %2).</source>
        <translation>As estratégias diferem mais do que o acaso explica (%1, %2).</translation>
    </message>
    <message>
        <source>Chance could explain the differences (%1, %2).</source>
        <translation>O acaso poderia explicar as diferenças (%1, %2).</translation>
    </message>
    <message>
        <source>Values, where more is better</source>
        <translation>Valores, em que mais é melhor</translation>
    </message>
    <message>
        <source>Values, where less is better</source>
        <translation>Valores, em que menos é melhor</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>DP</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Mín.</translation>
    </message>
    <message>
        <source>Q1</source>
        <translation>Q1</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Q3</source>
        <translation>Q3</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Máx.</translation>
    </message>
    <message>
        <source>The best median is %1, reached by %2.</source>
        <translation>A melhor mediana é %1, obtida por %2.</translation>
    </message>
    <message>
        <source>Mean ranks, where 1 is the smallest value</source>
        <translation>Postos médios, em que 1 é o menor valor</translation>
    </message>
    <message>
        <source>Mean rank</source>
        <translation>Posto médio</translation>
    </message>
    <message>
        <source>The best mean rank is %1, reached by %2 (blocks: %3).</source>
        <translation>O melhor posto médio é %1, obtido por %2 (blocos: %3).</translation>
    </message>
    <message>
        <source>Kruskal-Wallis</source>
        <translation>Kruskal-Wallis</translation>
    </message>
    <message>
        <source>Quade</source>
        <translation>Quade</translation>
    </message>
    <message>
        <source>Friedman</source>
        <translation>Friedman</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 em %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>class %1 → %2</source>
        <translation>classe %1 → %2</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>agora %1</translation>
    </message>
    <message>
        <source>position %1 → %2</source>
        <translation>posição %1 → %2</translation>
    </message>
    <message>
        <source>moved to %1</source>
        <translation>passou para %1</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>mudou de lugar</translation>
    </message>
    <message>
        <source>%1 reordered</source>
        <translation>%1 em nova ordem</translation>
    </message>
    <message>
        <source>The same as the seed</source>
        <translation>Igual à semente</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>e mais %L1</translation>
    </message>
    <message>
        <source>a genome cannot declare entities</source>
        <translation>um genoma não pode declarar entidades</translation>
    </message>
    <message>
        <source>elements are nested deeper than the limit of %1</source>
        <translation>o aninhamento dos elementos excede o limite de %1</translation>
    </message>
    <message>
        <source>the genome&apos;s XML is damaged: %1</source>
        <translation>o XML do genoma está danificado: %1</translation>
    </message>
    <message>
        <source>the genome has more than the limit of %1 nodes or %2 links</source>
        <translation>o genoma excede o limite de %1 nós ou %2 ligações</translation>
    </message>
    <message>
        <source>the genome has no output for ink or brightness</source>
        <translation>o genoma não tem saída para tinta nem para brilho</translation>
    </message>
    <message>
        <source>a node&apos;s type cannot be &apos;%1&apos;; it is one of: %2</source>
        <translation>o tipo de um nó não pode ser &apos;%1&apos;; é um destes: %2</translation>
    </message>
    <message>
        <source>this node&apos;s label cannot be &apos;%1&apos;; it is one of: %2</source>
        <translation>o rótulo deste nó não pode ser &apos;%1&apos;; é um destes: %2</translation>
    </message>
    <message>
        <source>this node&apos;s own bias is left out; only links from the input &apos;bias&apos; count</source>
        <translation>o viés próprio deste nó é ignorado; só contam as ligações vindas da entrada &apos;bias&apos;</translation>
    </message>
    <message>
        <source>the function &apos;%1&apos; is unknown; a genome may use: %2</source>
        <translation>a função &apos;%1&apos; é desconhecida; um genoma pode usar: %2</translation>
    </message>
    <message>
        <source>this node lacks its marking or its activation</source>
        <translation>falta a este nó a marcação ou a ativação</translation>
    </message>
    <message>
        <source>an earlier node has the marking of this one</source>
        <translation>um nó anterior tem a mesma marcação deste</translation>
    </message>
    <message>
        <source>the weight &apos;%1&apos; is not a finite number</source>
        <translation>o peso &apos;%1&apos; não é um número finito</translation>
    </message>
    <message>
        <source>this link has no weight</source>
        <translation>esta ligação não tem peso</translation>
    </message>
    <message>
        <source>an end of this link is no node of the genome</source>
        <translation>uma ponta desta ligação não é um nó do genoma</translation>
    </message>
    <message>
        <source>this link leads into an input</source>
        <translation>esta ligação leva a uma entrada</translation>
    </message>
    <message>
        <source>this link closes a cycle, so it is left out</source>
        <translation>esta ligação fecha um ciclo, então é ignorada</translation>
    </message>
    <message>
        <source>there is no Picbreeder genome in it</source>
        <translation>não há nenhum genoma do Picbreeder nele</translation>
    </message>
    <message>
        <source>there is no genome &apos;%1&apos;; the file has %2</source>
        <translation>não existe o genoma &apos;%1&apos;; o arquivo tem %2</translation>
    </message>
    <message>
        <source>this is the last of its %1 genomes; --level chooses another</source>
        <translation>este é o último dos seus %1 genomas; --level escolhe outro</translation>
    </message>
    <message>
        <source>nothing was saved, because Picbreeder genomes are only read; choose a name that ends in .xmi</source>
        <translation>nada foi salvo, porque genomas do Picbreeder só podem ser lidos; escolha um nome que termine em .xmi</translation>
    </message>
    <message>
        <source>the zip cannot be read: %1</source>
        <translation>não foi possível ler o zip: %1</translation>
    </message>
    <message>
        <source>the zip unpacks to more than the limit of %1 MiB</source>
        <translation>o zip descompactado excede o limite de %1 MiB</translation>
    </message>
    <message>
        <source>the zip is damaged or cut off: it has no list of its files</source>
        <translation>o zip está danificado ou truncado: não tem a lista dos seus arquivos</translation>
    </message>
    <message>
        <source>the zip has more than the limit of %1 files</source>
        <translation>o zip excede o limite de %1 arquivos</translation>
    </message>
    <message>
        <source>the zip holds no XML file, so it is no Picbreeder genome</source>
        <translation>o zip não contém nenhum arquivo XML, então não é um genoma do Picbreeder</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funções</translation>
    </message>
    <message>
        <source>Paintings</source>
        <translation>Pinturas</translation>
    </message>
    <message>
        <source>Sculptures</source>
        <translation>Esculturas</translation>
    </message>
    <message>
        <source>W A S D</source>
        <translation>W A S D</translation>
    </message>
    <message>
        <source>Walk into a painting</source>
        <translation>Entrar em uma pintura</translation>
    </message>
    <message>
        <source>Drag, Q E</source>
        <translation>Arrastar, Q E</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Olhar em volta</translation>
    </message>
    <message>
        <source>T, Backspace</source>
        <translation>T, Backspace</translation>
    </message>
    <message>
        <source>Go through, go back</source>
        <translation>Atravessar, voltar</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Apontar</translation>
    </message>
    <message>
        <source>See what a piece can do</source>
        <translation>Ver o que uma obra pode fazer</translation>
    </message>
    <message>
        <source>Wheel, 1–9</source>
        <translation>Roda, 1–9</translation>
    </message>
    <message>
        <source>Choose a slot</source>
        <translation>Escolher um slot</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Botão direito</translation>
    </message>
    <message>
        <source>Empty a slot</source>
        <translation>Esvaziar um slot</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Hide this</source>
        <translation>Ocultar isto</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clique</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Coletar</translation>
    </message>
    <message>
        <source>Collect and apply</source>
        <translation>Coletar e aplicar</translation>
    </message>
    <message>
        <source>Walk in</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Back to room %1</source>
        <translation>Voltar à sala %1</translation>
    </message>
    <message>
        <source>See its offspring</source>
        <translation>Ver seus descendentes</translation>
    </message>
    <message>
        <source>Copy to inventory</source>
        <translation>Copiar para o inventário</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Desmarcar</translation>
    </message>
    <message>
        <source>Breed in the next room</source>
        <translation>Reproduzir na próxima sala</translation>
    </message>
    <message>
        <source>Re-roll</source>
        <translation>Sortear de novo</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Put up slot %1</source>
        <translation>Expor o slot %1</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Cross with slot %1</source>
        <translation>Cruzar com o slot %1</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Keep as a file</source>
        <translation>Guardar em arquivo</translation>
    </message>
    <message>
        <source>%1: F takes it in place of %2. G also applies it:</source>
        <translation>%1: F a pega no lugar de %2. G também a aplica:</translation>
    </message>
    <message>
        <source>%1: F collects it. G also applies it, like this:</source>
        <translation>%1: F a coleta. G também a aplica, assim:</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Go Through Portal</source>
        <translation>Atravessar portal</translation>
    </message>
    <message>
        <source>Select Sculpture</source>
        <translation>Selecionar escultura</translation>
    </message>
    <message>
        <source>Re-roll Sculpture</source>
        <translation>Sortear escultura de novo</translation>
    </message>
    <message>
        <source>Copy to Inventory</source>
        <translation>Copiar para o inventário</translation>
    </message>
    <message>
        <source>Put Up</source>
        <translation>Expor</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Cruzar</translation>
    </message>
    <message>
        <source>Drop Painting</source>
        <translation>Descartar pintura</translation>
    </message>
    <message>
        <source>Drop Sculpture</source>
        <translation>Descartar escultura</translation>
    </message>
    <message>
        <source>Collect Function</source>
        <translation>Coletar função</translation>
    </message>
    <message>
        <source>Apply Function</source>
        <translation>Aplicar função</translation>
    </message>
    <message>
        <source>Drop Function</source>
        <translation>Descartar função</translation>
    </message>
    <message>
        <source>Set Mutation Strength</source>
        <translation>Definir força da mutação</translation>
    </message>
    <message>
        <source>The document is no longer a walk.</source>
        <translation>O documento não é mais um passeio.</translation>
    </message>
    <message>
        <source>This walk has reached the limit of %1 actions.</source>
        <translation>Este passeio atingiu o limite de %1 ações.</translation>
    </message>
    <message>
        <source>Model, to edit and explore (*.xmi)</source>
        <translation>Modelo, para editar e explorar (*.xmi)</translation>
    </message>
    <message>
        <source>Keep as a File</source>
        <translation>Guardar em arquivo</translation>
    </message>
    <message>
        <source>painting-room-%1</source>
        <translation>pintura-sala-%1</translation>
    </message>
    <message>
        <source>sculpture-room-%1</source>
        <translation>escultura-sala-%1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 foi salvo</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identidade</translation>
    </message>
    <message>
        <source>Tanh</source>
        <translation>Tanh</translation>
    </message>
    <message>
        <source>Square wave</source>
        <translation>Onda quadrada</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gaussiana</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Seno</translation>
    </message>
    <message>
        <source>Sawtooth</source>
        <translation>Dente de serra</translation>
    </message>
    <message>
        <source>Absolute value</source>
        <translation>Valor absoluto</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Cosseno</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoide</translation>
    </message>
    <message>
        <source>Bipolar Gaussian</source>
        <translation>Gaussiana bipolar</translation>
    </message>
    <message>
        <source>this is not the art language that comes with Modelgrove: it lacks &apos;%1&apos;</source>
        <translation>esta não é a linguagem de arte que acompanha o Modelgrove: falta &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Distance scale</source>
        <translation>Escala da distância</translation>
    </message>
    <message>
        <source>What the distance from the centre is multiplied by.</source>
        <translation>Por quanto a distância ao centro é multiplicada.</translation>
    </message>
    <message>
        <source>Voxels across</source>
        <translation>Voxels na largura</translation>
    </message>
    <message>
        <source>Voxels up</source>
        <translation>Voxels na altura</translation>
    </message>
    <message>
        <source>Voxels deep</source>
        <translation>Voxels na profundidade</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Limiar</translation>
    </message>
    <message>
        <source>A voxel is there if its presence is above this.</source>
        <translation>Um voxel existe se sua presença for maior que isto.</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superfície</translation>
    </message>
    <message>
        <source>the sculpture has no voxel at this threshold; try a lower one</source>
        <translation>a escultura não tem nenhum voxel com este limiar; tente um menor</translation>
    </message>
    <message>
        <source>there is not enough memory for the picture</source>
        <translation>não há memória suficiente para a imagem</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Amostras</translation>
    </message>
    <message>
        <source>Each way, for each pixel. More give smoother edges.</source>
        <translation>Em cada direção, por pixel. Mais amostras suavizam as bordas.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>The painting at any size. A wider picture shows more of it.</source>
        <translation>A pintura em qualquer tamanho. Uma imagem mais larga mostra mais dela.</translation>
    </message>
    <message>
        <source>The sculpture on a dark ground.</source>
        <translation>A escultura sobre fundo escuro.</translation>
    </message>
    <message>
        <source>Longest side</source>
        <translation>Lado maior</translation>
    </message>
    <message>
        <source>In metres</source>
        <translation>Em metros</translation>
    </message>
    <message>
        <source>glTF, binary</source>
        <translation>glTF, binário</translation>
    </message>
    <message>
        <source>A coloured mesh for game engines and 3D editors.</source>
        <translation>Uma malha colorida para engines de jogos e editores 3D.</translation>
    </message>
    <message>
        <source>glTF, text</source>
        <translation>glTF, texto</translation>
    </message>
    <message>
        <source>The same mesh as JSON.</source>
        <translation>A mesma malha em JSON.</translation>
    </message>
    <message>
        <source>STL</source>
        <translation>STL</translation>
    </message>
    <message>
        <source>The shape without colours, for 3D printing.</source>
        <translation>A forma sem cores, para impressão 3D.</translation>
    </message>
    <message>
        <source>In millimetres</source>
        <translation>Em milímetros</translation>
    </message>
    <message>
        <source>Colourfulness</source>
        <translation>Vivacidade</translation>
    </message>
    <message>
        <source>Strong colours in place of grey.</source>
        <translation>Cores fortes em vez de cinza.</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetria</translation>
    </message>
    <message>
        <source>Its left mirrors its right, and it is not blank.</source>
        <translation>O lado esquerdo espelha o direito, e a obra não está em branco.</translation>
    </message>
    <message>
        <source>What new neurons draw on: the seven of the gallery, the smooth ones of Picbreeder, or all.</source>
        <translation>As funções dos novos neurônios: as sete da galeria, as suaves do Picbreeder, ou todas.</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Matiz</translation>
    </message>
    <message>
        <source>The hue that covers most of it.</source>
        <translation>O matiz que cobre a maior parte.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarelo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Ciano</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>How well its left mirrors its right.</source>
        <translation>O quanto o lado esquerdo espelha o direito.</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detalhe</translation>
    </message>
    <message>
        <source>How much it changes from place to place.</source>
        <translation>O quanto muda de um ponto a outro.</translation>
    </message>
    <message>
        <source>Network size</source>
        <translation>Tamanho da rede</translation>
    </message>
    <message>
        <source>Its nodes and links together.</source>
        <translation>A soma de seus nós e ligações.</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>Pintura</translation>
    </message>
    <message>
        <source>Sculpture</source>
        <translation>Escultura</translation>
    </message>
    <message>
        <source>A network without hidden neurons, mutated some times over.</source>
        <translation>Uma rede sem neurônios ocultos, que sofre algumas mutações.</translation>
    </message>
    <message>
        <source>Mutations</source>
        <translation>Mutações</translation>
    </message>
    <message>
        <source>More give a larger network and richer art.</source>
        <translation>Mais mutações dão uma rede maior e uma arte mais rica.</translation>
    </message>
    <message>
        <source>%1 × %2 × %3</source>
        <translation>%1 × %2 × %3</translation>
    </message>
    <message>
        <source>Voxels</source>
        <translation>Voxels</translation>
    </message>
    <message>
        <source>A smooth surface in place of blocks</source>
        <translation>Uma superfície lisa em vez de blocos</translation>
    </message>
    <message>
        <source>A higher threshold carves more away</source>
        <translation>Um limiar maior desbasta mais</translation>
    </message>
    <message>
        <source>Change Carving</source>
        <translation>Alterar entalhe</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Lisa</translation>
    </message>
    <message>
        <source>Explore breeds variants of this piece, and Diagram shows its network.</source>
        <translation>Explorar gera variantes desta obra, e Diagrama mostra sua rede.</translation>
    </message>
    <message>
        <source>Go &amp;Through</source>
        <translation>A&amp;travessar</translation>
    </message>
    <message>
        <source>Go &amp;Back a Room</source>
        <translation>&amp;Voltar uma sala</translation>
    </message>
    <message>
        <source>&amp;Select Sculpture</source>
        <translation>&amp;Selecionar escultura</translation>
    </message>
    <message>
        <source>&amp;Re-roll Sculpture</source>
        <translation>S&amp;ortear escultura de novo</translation>
    </message>
    <message>
        <source>&amp;Copy to Inventory</source>
        <translation>&amp;Copiar para o inventário</translation>
    </message>
    <message>
        <source>&amp;Put Up from Inventory</source>
        <translation>&amp;Expor do inventário</translation>
    </message>
    <message>
        <source>Cross with &amp;Inventory</source>
        <translation>Cruzar com o &amp;inventário</translation>
    </message>
    <message>
        <source>&amp;Keep as a File…</source>
        <translation>&amp;Guardar em arquivo…</translation>
    </message>
    <message>
        <source>Collect &amp;Function</source>
        <translation>Coletar &amp;função</translation>
    </message>
    <message>
        <source>Collect and &amp;Apply Function</source>
        <translation>Coletar e &amp;aplicar função</translation>
    </message>
    <message>
        <source>Repla&amp;y</source>
        <translation>&amp;Replay</translation>
    </message>
    <message>
        <source>Watch this walk from its first room</source>
        <translation>Assistir a este passeio desde a primeira sala</translation>
    </message>
    <message>
        <source>S&amp;how Controls</source>
        <translation>&amp;Mostrar controles</translation>
    </message>
    <message>
        <source>Mutation strength</source>
        <translation>Força da mutação</translation>
    </message>
    <message>
        <source>How much the art of the next rooms differs from its parents</source>
        <translation>O quanto a arte das próximas salas difere de seus pais</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>Mutação</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Sala %1</translation>
    </message>
    <message>
        <source>Replaying. Press Replay again to return to the end.</source>
        <translation>Em replay. Pressione Replay de novo para voltar ao fim.</translation>
    </message>
    <message>
        <source>The next room gets four offspring of the selected sculpture.</source>
        <translation>A próxima sala recebe quatro descendentes da escultura selecionada.</translation>
    </message>
    <message>
        <source>Walk into the painting that you like best, to see its offspring.</source>
        <translation>Entre na pintura de que mais gostar, para ver seus descendentes.</translation>
    </message>
    <message>
        <source>&amp;Gallery</source>
        <translation>&amp;Galeria</translation>
    </message>
    <message>
        <source>Point at a painting or a sculpture first.</source>
        <translation>Primeiro aponte para uma pintura ou uma escultura.</translation>
    </message>
    <message>
        <source>Only paintings are portals.</source>
        <translation>Só as pinturas são portais.</translation>
    </message>
    <message>
        <source>Point at a sculpture first.</source>
        <translation>Primeiro aponte para uma escultura.</translation>
    </message>
    <message>
        <source>The inventory is full. Right-click a slot to empty it.</source>
        <translation>O inventário está cheio. Clique com o botão direito em um slot para esvaziá-lo.</translation>
    </message>
    <message>
        <source>The chosen slot of the inventory is empty.</source>
        <translation>O slot escolhido do inventário está vazio.</translation>
    </message>
    <message>
        <source>That slot is empty.</source>
        <translation>Esse slot está vazio.</translation>
    </message>
    <message>
        <source>Choose the function that it is to replace.</source>
        <translation>Escolha a função que ela vai substituir.</translation>
    </message>
    <message>
        <source>This room has no function to collect.</source>
        <translation>Esta sala não tem função para coletar.</translation>
    </message>
    <message>
        <source>You must keep one function.</source>
        <translation>Você precisa manter uma função.</translation>
    </message>
    <message>
        <source>The strength runs from 0 to 100.</source>
        <translation>A força vai de 0 a 100.</translation>
    </message>
    <message>
        <source>This walk was made by version %1 of the gallery&apos;s rules, and this program has version %2.</source>
        <translation>Este passeio foi feito com a versão %1 das regras da galeria, e este programa tem a versão %2.</translation>
    </message>
    <message>
        <source>This walk has more than the limit of %1 actions.</source>
        <translation>Este passeio excede o limite de %1 ações.</translation>
    </message>
    <message>
        <source>A wall covers a weak point</source>
        <translation>Uma parede cobre um ponto fraco</translation>
    </message>
    <message>
        <source>A hull covers a weak point</source>
        <translation>Um casco cobre um ponto fraco</translation>
    </message>
    <message>
        <source>A wall blocks the way round</source>
        <translation>Uma parede impede de dar a volta</translation>
    </message>
    <message>
        <source>A link hardly passes damage on</source>
        <translation>Uma ligação quase não repassa dano</translation>
    </message>
    <message>
        <source>Spikes lie where players stand</source>
        <translation>Há espinhos onde os jogadores ficam</translation>
    </message>
    <message>
        <source>A weapon cannot hit</source>
        <translation>Uma arma não consegue acertar</translation>
    </message>
    <message>
        <source>A tower is far too strong</source>
        <translation>Uma torre é forte demais</translation>
    </message>
    <message>
        <source>A shield hardly ever drops</source>
        <translation>Um escudo quase nunca cai</translation>
    </message>
    <message>
        <source>Shots that meet a wall are deadly</source>
        <translation>Tiros que atingem uma parede são letais</translation>
    </message>
    <message>
        <source>the simulator &apos;duel&apos; needs a %1 of its own language here</source>
        <translation>o simulador &apos;duel&apos; precisa aqui de um objeto %1 da sua própria linguagem</translation>
    </message>
    <message>
        <source>Player&apos;s start</source>
        <translation>Início do jogador</translation>
    </message>
    <message>
        <source>Which weak point the player attacks first, from the first to the last.</source>
        <translation>Qual ponto fraco o jogador ataca antes, do primeiro ao último.</translation>
    </message>
    <message>
        <source>the metamodel lacks &apos;%1&apos;</source>
        <translation>falta &apos;%1&apos; no metamodelo</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatório</translation>
    </message>
    <message>
        <source>Up to five effects of any kind, and a sound.</source>
        <translation>Até cinco efeitos de qualquer tipo, e um som.</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Coleta</translation>
    </message>
    <message>
        <source>A chime and sparkles.</source>
        <translation>Um tinido e brilhos.</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>Explosão</translation>
    </message>
    <message>
        <source>A flash, a fireball, smoke, debris and a shaking camera.</source>
        <translation>Um clarão, uma bola de fogo, fumaça, destroços e a câmera tremendo.</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Pulo</translation>
    </message>
    <message>
        <source>A stretch and a rising tone, perhaps with dust.</source>
        <translation>Uma esticada e um tom ascendente, talvez com poeira.</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Impacto</translation>
    </message>
    <message>
        <source>A squash, a flush of colour, a puff and a thud.</source>
        <translation>Uma achatada, um lampejo de cor, uma nuvem e um baque.</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Tiro</translation>
    </message>
    <message>
        <source>A muzzle flash, recoil, sparks and a laser&apos;s sound.</source>
        <translation>Um clarão de disparo, recuo, faíscas e um som de laser.</translation>
    </message>
    <message>
        <source>Projectile move</source>
        <translation>Movimento de projétil</translation>
    </message>
    <message>
        <source>A trail, which tumbles at high intensity.</source>
        <translation>Um rastro, que rodopia em alta intensidade.</translation>
    </message>
    <message>
        <source>Player move</source>
        <translation>Movimento do jogador</translation>
    </message>
    <message>
        <source>A trail of fading copies.</source>
        <translation>Um rastro de cópias que vão sumindo.</translation>
    </message>
    <message>
        <source>its references have version %1, and only 1 is known, which Unity writes up to 2021.1</source>
        <translation>suas referências têm a versão %1, e só se conhece a 1, que a Unity grava até a 2021.1</translation>
    </message>
    <message>
        <source>it has none of TriggerList, EffectsToExecute and effects, so it is no Squeezer file</source>
        <translation>não tem TriggerList, EffectsToExecute nem effects, então não é um arquivo do Squeezer</translation>
    </message>
    <message>
        <source>no list refers to the entry %1, so it is left out</source>
        <translation>nenhuma lista se refere à entrada %1, então ela é ignorada</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list of references such as {&quot;id&quot;: 0}</source>
        <translation>&apos;%1&apos; deve ser uma lista de referências como {&quot;id&quot;: 0}</translation>
    </message>
    <message>
        <source>&apos;%1&apos; refers to %2, but the references have no entry %3 with a class</source>
        <translation>&apos;%1&apos; se refere a %2, mas as referências não têm uma entrada %3 com uma classe</translation>
    </message>
    <message>
        <source>the entry %1 contains itself</source>
        <translation>a entrada %1 contém a si mesma</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list</source>
        <translation>&apos;%1&apos; deve ser uma lista</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list of groups</source>
        <translation>&apos;%1&apos; deve ser uma lista de grupos</translation>
    </message>
    <message>
        <source>effects may be nested %1 deep at most</source>
        <translation>os efeitos podem ter no máximo %1 níveis de aninhamento</translation>
    </message>
    <message>
        <source>a file may have %L1 triggers, groups and effects at most</source>
        <translation>um arquivo pode ter no máximo %L1 gatilhos, grupos e efeitos</translation>
    </message>
    <message>
        <source>the value of &apos;%1&apos; is not of the type that this field has in a %2</source>
        <translation>o valor de &apos;%1&apos; não é do tipo que este campo tem em %2</translation>
    </message>
    <message>
        <source>a Squeezer file may have %1 MiB at most</source>
        <translation>um arquivo do Squeezer pode ter no máximo %1 MiB</translation>
    </message>
    <message>
        <source>a Squeezer file holds one description, group or recipe</source>
        <translation>um arquivo do Squeezer contém uma só descrição, grupo ou receita</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>isto não é JSON válido: %1</translation>
    </message>
    <message>
        <source>a Squeezer file is a JSON object, and this is a list</source>
        <translation>um arquivo do Squeezer é um objeto JSON, e isto é uma lista</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Ao ocorrer %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fundo</translation>
    </message>
    <message>
        <source>Screen flash</source>
        <translation>Clarão na tela</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>Escala de tempo</translation>
    </message>
    <message>
        <source>Clip modulation</source>
        <translation>Modulação de clipe</translation>
    </message>
    <message>
        <source>Property tween</source>
        <translation>Tween de propriedade</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Tremor</translation>
    </message>
    <message>
        <source>Camera shake</source>
        <translation>Tremor de câmera</translation>
    </message>
    <message>
        <source>Wobble</source>
        <translation>Oscilação</translation>
    </message>
    <message>
        <source>Wiggle</source>
        <translation>Balanço</translation>
    </message>
    <message>
        <source>Squash, stretch</source>
        <translation>Achatar, esticar</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Rodopiar</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>Piscar</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Congelar</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Looper</source>
        <translation>Repetidor</translation>
    </message>
    <message>
        <source>Puff</source>
        <translation>Nuvem</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Espalhar</translation>
    </message>
    <message>
        <source>Shatter</source>
        <translation>Estilhaçar</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Clarão</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Rastro</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Cópia</translation>
    </message>
    <message>
        <source>Ragdoll</source>
        <translation>Ragdoll</translation>
    </message>
    <message>
        <source>Face direction</source>
        <translation>Virar para a direção</translation>
    </message>
    <message>
        <source>Audio clip</source>
        <translation>Clipe de áudio</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Destruir</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>Desativar</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>Ativar</translation>
    </message>
    <message>
        <source>Raise event</source>
        <translation>Disparar evento</translation>
    </message>
    <message>
        <source>Unity event</source>
        <translation>Evento da Unity</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Atraso</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Um destes</translation>
    </message>
    <message>
        <source>Wait for above</source>
        <translation>Esperar os de cima</translation>
    </message>
    <message>
        <source>Unknown effect</source>
        <translation>Efeito desconhecido</translation>
    </message>
    <message>
        <source>Spawn count</source>
        <translation>Objetos criados</translation>
    </message>
    <message>
        <source>How many objects are made.</source>
        <translation>Quantos objetos são criados.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>When the last effect ends.</source>
        <translation>Quando o último efeito termina.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>How far the camera is jolted, with a quarter of what jolts objects.</source>
        <translation>O quanto a câmera é sacudida, mais um quarto do que sacode os objetos.</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Brilho</translation>
    </message>
    <message>
        <source>The area of white that gives as much light as all that appears.</source>
        <translation>A área de branco que dá tanta luz quanto tudo o que aparece.</translation>
    </message>
    <message>
        <source>m²</source>
        <translation>m²</translation>
    </message>
    <message>
        <source>Loudness</source>
        <translation>Volume sonoro</translation>
    </message>
    <message>
        <source>The energy of the sounds before limiting, against a second at full scale.</source>
        <translation>A energia dos sons antes do limitador, em relação a um segundo em escala máxima.</translation>
    </message>
    <message>
        <source>dB</source>
        <translation>dB</translation>
    </message>
    <message>
        <source>an effect or a trigger has no class that Squeezer could know</source>
        <translation>um efeito ou um gatilho não tem uma classe que o Squeezer possa conhecer</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Gatilho</translation>
    </message>
    <message>
        <source>The number of the one trigger to evolve, from 1; 0 for all at once.</source>
        <translation>O número do único gatilho a evoluir, a partir de 1; 0 para todos de uma vez.</translation>
    </message>
    <message>
        <source>Values that change</source>
        <translation>Valores que mudam</translation>
    </message>
    <message>
        <source>few: a few take a large step, which is easy to follow. all: half of them take a small one, as in Squeezer.</source>
        <translation>few: poucos dão um passo grande, o que é fácil de acompanhar. all: metade deles dá um passo pequeno, como no Squeezer.</translation>
    </message>
    <message>
        <source>there is no trigger %1; the model has %2</source>
        <translation>não existe o gatilho %1; o modelo tem %2</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensidade</translation>
    </message>
    <message>
        <source>How large, long and loud it is.</source>
        <translation>O quanto é grande, longo e alto.</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Variedade</translation>
    </message>
    <message>
        <source>How far a first mutation takes it from the recipe.</source>
        <translation>O quanto uma primeira mutação o afasta da receita.</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Cena</translation>
    </message>
    <message>
        <source>The game in which the triggers fire. The timer fires each of them once, whatever its kind.</source>
        <translation>O jogo em que os gatilhos disparam. O temporizador dispara cada um deles uma vez, seja qual for o tipo.</translation>
    </message>
    <message>
        <source>2D</source>
        <translation>2D</translation>
    </message>
    <message>
        <source>Play the scene in two dimensions.</source>
        <translation>Reproduzir a cena em duas dimensões.</translation>
    </message>
    <message>
        <source>Less flashing</source>
        <translation>Menos clarões</translation>
    </message>
    <message>
        <source>Nothing blinks, flashes are faint and the camera shakes less. The model stays as it is.</source>
        <translation>Nada pisca, os clarões são fracos e a câmera treme menos. O modelo fica como está.</translation>
    </message>
    <message>
        <source>Only trigger</source>
        <translation>Só o gatilho</translation>
    </message>
    <message>
        <source>The number of the one trigger to play, from 1; 0 for all.</source>
        <translation>O número do único gatilho a reproduzir, a partir de 1; 0 para todos.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Mutate</source>
        <translation>Mutar</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>Regerar</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Gerar</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>&amp;Mutate This Effect</source>
        <translation>&amp;Mutar este efeito</translation>
    </message>
    <message>
        <source>Re&amp;generate This Effect</source>
        <translation>&amp;Regerar este efeito</translation>
    </message>
    <message>
        <source>Mutate with All &amp;Below</source>
        <translation>Mutar com &amp;tudo abaixo</translation>
    </message>
    <message>
        <source>Regenerate with All Belo&amp;w</source>
        <translation>Regerar com tudo abai&amp;xo</translation>
    </message>
    <message>
        <source>Re&amp;generate the Group</source>
        <translation>&amp;Regerar o grupo</translation>
    </message>
    <message>
        <source>&amp;Locked</source>
        <translation>&amp;Bloqueado</translation>
    </message>
    <message>
        <source>D&amp;isabled</source>
        <translation>&amp;Desativado</translation>
    </message>
    <message>
        <source>Add &amp;Effect</source>
        <translation>&amp;Adicionar efeito</translation>
    </message>
    <message>
        <source>Add &amp;Follow-Up</source>
        <translation>Adicionar efeito &amp;seguinte</translation>
    </message>
    <message>
        <source>Add Effect on &amp;Offspring</source>
        <translation>Adicionar efeito &amp;nos descendentes</translation>
    </message>
    <message>
        <source>Add &amp;Trigger</source>
        <translation>Adicionar &amp;gatilho</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>×∞</source>
        <translation>×∞</translation>
    </message>
    <message>
        <source>×%L1</source>
        <translation>×%L1</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efeitos</translation>
    </message>
    <message>
        <source>Locked: it stays as it is</source>
        <translation>Bloqueado: fica como está</translation>
    </message>
    <message>
        <source>Click to keep it as it is</source>
        <translation>Clique para mantê-lo como está</translation>
    </message>
    <message>
        <source>on its offspring</source>
        <translation>nos descendentes</translation>
    </message>
    <message>
        <source>afterwards</source>
        <translation>depois</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>Breakout</translation>
    </message>
    <message>
        <source>Move the paddle with the mouse or the arrow keys</source>
        <translation>Mova a raquete com o mouse ou as setas</translation>
    </message>
    <message>
        <source>Blocks: %L1</source>
        <translation>Blocos: %L1</translation>
    </message>
    <message>
        <source>Effe&amp;cts</source>
        <translation>E&amp;feitos</translation>
    </message>
    <message>
        <source>Add an effect or a trigger</source>
        <translation>Adicionar um efeito ou um gatilho</translation>
    </message>
    <message>
        <source>Change the selection and all below it a little</source>
        <translation>Alterar um pouco a seleção e tudo abaixo dela</translation>
    </message>
    <message>
        <source>Draw the selection and all below it afresh</source>
        <translation>Sortear de novo a seleção e tudo abaixo dela</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Gerador</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Play Breakout</source>
        <translation>Jogar Breakout</translation>
    </message>
    <message>
        <source>Try the effects in a game that you play yourself</source>
        <translation>Testar os efeitos em um jogo que você mesmo joga</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>The clipboard holds no effects that were copied in this view or from a Squeezer file.</source>
        <translation>A área de transferência não contém efeitos copiados nesta vista ou de um arquivo do Squeezer.</translation>
    </message>
    <message>
        <source>Name for the selected effects</source>
        <translation>Nome para os efeitos selecionados</translation>
    </message>
    <message>
        <source>Saved effects</source>
        <translation>Efeitos salvos</translation>
    </message>
    <message>
        <source>The files in %1</source>
        <translation>Os arquivos em %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Put the selected effects or group into the library</source>
        <translation>Colocar na biblioteca os efeitos ou o grupo selecionados</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Inserir</translation>
    </message>
    <message>
        <source>Add a copy after the selected effect, or to the selected group</source>
        <translation>Adicionar uma cópia depois do efeito selecionado, ou ao grupo selecionado</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Take it out of the library</source>
        <translation>Retirar da biblioteca</translation>
    </message>
    <message>
        <source>Insert from the Library</source>
        <translation>Inserir da biblioteca</translation>
    </message>
    <message>
        <source>%1 cannot be removed.</source>
        <translation>Não foi possível remover %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no longer in the library.</source>
        <translation>&apos;%1&apos; não está mais na biblioteca.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>Alterar cor</translation>
    </message>
    <message>
        <source>Replace the selected group&apos;s effects, except the locked ones</source>
        <translation>Substituir os efeitos do grupo selecionado, exceto os bloqueados</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoria</translation>
    </message>
    <message>
        <source>There is nothing to suggest here. Widen the focus, or unlock some cells.</source>
        <translation>Não há nada a sugerir aqui. Amplie o foco ou desbloqueie algumas células.</translation>
    </message>
    <message>
        <source>Your level: %L1%</source>
        <translation>Seu nível: %L1%</translation>
    </message>
    <message>
        <source>The suggestion: %L1%</source>
        <translation>A sugestão: %L1%</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>Convergência</translation>
    </message>
    <message>
        <source>Innovation</source>
        <translation>Inovação</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>Diretrizes</translation>
    </message>
    <message>
        <source>The idea that is closest to your level</source>
        <translation>A ideia mais próxima do seu nível</translation>
    </message>
    <message>
        <source>The idea that is least like your level</source>
        <translation>A ideia menos parecida com o seu nível</translation>
    </message>
    <message>
        <source>The idea that follows the guidelines best</source>
        <translation>A ideia que melhor segue as diretrizes</translation>
    </message>
    <message>
        <source>Suggestion %L1</source>
        <translation>Sugestão %L1</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Item</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Porta</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstáculo</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escada de mão</translation>
    </message>
    <message>
        <source>Stairs up</source>
        <translation>Escada para cima</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation>Escada para baixo</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>Fosso</translation>
    </message>
    <message>
        <source>Teleporter</source>
        <translation>Teletransporte</translation>
    </message>
    <message>
        <source>Proposed entry</source>
        <translation>Entrada proposta</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Proposed exit</source>
        <translation>Saída proposta</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>Target of %1</source>
        <translation>Destino de %1</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Parede</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Piso</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Tile %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The cell at %1 is locked.</source>
        <translation>A célula em %1 está bloqueada.</translation>
    </message>
    <message>
        <source>“%1” is on the cell at %2. Move it with the Objects tool.</source>
        <translation>“%1” está na célula em %2. Use a ferramenta Objetos para mover.</translation>
    </message>
    <message>
        <source>“%1” needs the cell at %2 as it is.</source>
        <translation>“%1” precisa da célula em %2 como está.</translation>
    </message>
    <message>
        <source>the file is empty; a level has rows of # for wall, . for floor, S and E</source>
        <translation>o arquivo está vazio; um nível tem linhas com # para parede, . para piso, S e E</translation>
    </message>
    <message>
        <source>column %1 has the character &apos;%2&apos;; a level has only # for wall, . for floor, S for the entry and E for the exit</source>
        <translation>a coluna %1 tem o caractere &apos;%2&apos;; um nível só tem # para parede, . para piso, S para a entrada e E para a saída</translation>
    </message>
    <message>
        <source>the file is cut off, or its rows are ragged: row %1 has a length of %2, and the others of %3</source>
        <translation>o arquivo está truncado, ou suas linhas são desiguais: a linha %1 tem comprimento %2, e as outras, %3</translation>
    </message>
    <message>
        <source>the rows are ragged: row %1 has a length of %2, and the others of %3</source>
        <translation>as linhas são desiguais: a linha %1 tem comprimento %2, e as outras, %3</translation>
    </message>
    <message>
        <source>the level has more than the limit of %1 cells</source>
        <translation>o nível excede o limite de %1 células</translation>
    </message>
    <message>
        <source>there is more than one %1; all but the first count as floor</source>
        <translation>há mais de um %1; todos, menos o primeiro, contam como piso</translation>
    </message>
    <message numerus="yes">
        <source>an ASCII level cannot carry the %n object(s)</source>
        <translation>
            <numerusform>um nível ASCII não pode guardar %n objeto</numerusform>
            <numerusform>um nível ASCII não pode guardar os %n objetos</numerusform>
        </translation>
    </message>
    <message>
        <source>an ASCII level cannot carry elevations</source>
        <translation>um nível ASCII não pode guardar elevações</translation>
    </message>
    <message>
        <source>this is a dungeon of Legend of Grimrock 1, which draws its levels with mapDesc; only those of Grimrock 2 can be opened</source>
        <translation>esta é uma masmorra de Legend of Grimrock 1, que desenha seus níveis com mapDesc; só as de Grimrock 2 podem ser abertas</translation>
    </message>
    <message>
        <source>there is no newMap, so this is not a dungeon of Legend of Grimrock 2, or it is cut off</source>
        <translation>não há newMap, então isto não é uma masmorra de Legend of Grimrock 2, ou está truncado</translation>
    </message>
    <message>
        <source>the file is cut off: its last level has no tiles</source>
        <translation>o arquivo está truncado: seu último nível não tem tiles</translation>
    </message>
    <message>
        <source>the width and height must be whole numbers that make from 1 to %1 cells</source>
        <translation>a largura e a altura devem ser números inteiros que deem de 1 a %1 células</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; has &apos;%2&apos; in place of a whole number</source>
        <translation>a camada &apos;%1&apos; tem &apos;%2&apos; no lugar de um número inteiro</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; has %2 numbers, but needs %3 rows of %4</source>
        <translation>a camada &apos;%1&apos; tem %2 números, mas precisa de %3 linhas de %4</translation>
    </message>
    <message>
        <source>this level has no layer &apos;tiles&apos;</source>
        <translation>este nível não tem a camada &apos;tiles&apos;</translation>
    </message>
    <message>
        <source>the list of tiles may hold only names in quotes</source>
        <translation>a lista de tiles só pode conter nomes entre aspas</translation>
    </message>
    <message numerus="yes">
        <source>there is no tile %1; the level lists %n tile(s), counted from 1</source>
        <translation>
            <numerusform>não existe o tile %1; o nível lista %n tile, contado a partir de 1</numerusform>
            <numerusform>não existe o tile %1; o nível lista %n tiles, contados a partir de 1</numerusform>
        </translation>
    </message>
    <message>
        <source>the file is cut off: the string that starts here never ends</source>
        <translation>o arquivo está truncado: a string que começa aqui nunca termina</translation>
    </message>
    <message>
        <source>the file is cut off: the string or comment that starts here never ends</source>
        <translation>o arquivo está truncado: a string ou o comentário que começa aqui nunca termina</translation>
    </message>
    <message>
        <source>the file is cut off in the middle of a statement</source>
        <translation>o arquivo está truncado no meio de uma instrução</translation>
    </message>
    <message>
        <source>brackets are nested deeper than the limit of %1</source>
        <translation>o aninhamento dos delimitadores excede o limite de %1</translation>
    </message>
    <message>
        <source>the file is cut off: the bracket that opens in line %1 is never closed</source>
        <translation>o arquivo está truncado: o delimitador aberto na linha %1 nunca é fechado</translation>
    </message>
    <message>
        <source>this bracket does not match the one that opens in line %1</source>
        <translation>este delimitador não corresponde ao aberto na linha %1</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 values</source>
        <translation>o arquivo excede o limite de %1 valores</translation>
    </message>
    <message>
        <source>this object&apos;s place is not given in plain numbers, so its cell is not kept free</source>
        <translation>a posição deste objeto não é dada em números simples, então sua célula não é mantida livre</translation>
    </message>
    <message numerus="yes">
        <source>there is no level %1; the dungeon has %n level(s)</source>
        <translation>
            <numerusform>não existe o nível %1; a masmorra tem %n nível</numerusform>
            <numerusform>não existe o nível %1; a masmorra tem %n níveis</numerusform>
        </translation>
    </message>
    <message>
        <source>level %1 of %2, with these tiles as solid: %3; the options level, solid and open change that</source>
        <translation>nível %1 de %2, com estes tiles como sólidos: %3; as opções level, solid e open mudam isso</translation>
    </message>
    <message>
        <source>nothing was saved, because all tiles are solid, or none is</source>
        <translation>nada foi salvo, porque todos os tiles são sólidos, ou nenhum é</translation>
    </message>
    <message>
        <source>the level is larger than 32 x 32 cells, the only size that Grimrock&apos;s editor makes</source>
        <translation>o nível é maior que 32 x 32 células, o único tamanho que o editor do Grimrock cria</translation>
    </message>
    <message>
        <source>the level is filled up with wall to 32 x 32 cells, the only size that Grimrock&apos;s editor makes</source>
        <translation>o nível é completado com parede até 32 x 32 células, o único tamanho que o editor do Grimrock cria</translation>
    </message>
    <message numerus="yes">
        <source>a new dungeon gets only the ends, not the %n object(s); patch the original file to keep them</source>
        <translation>
            <numerusform>uma nova masmorra recebe só a entrada e a saída, deixando de fora %n objeto; aplique as alterações ao arquivo original para mantê-lo</numerusform>
            <numerusform>uma nova masmorra recebe só a entrada e a saída, deixando de fora %n objetos; aplique as alterações ao arquivo original para mantê-los</numerusform>
        </translation>
    </message>
    <message>
        <source>only tiles are written, so objects that were added, moved or removed stay as the file has them</source>
        <translation>só os tiles são gravados, então os objetos adicionados, movidos ou removidos ficam como estão no arquivo</translation>
    </message>
    <message>
        <source>only tiles are written, so the elevations stay as the file has them</source>
        <translation>só os tiles são gravados, então as elevações ficam como estão no arquivo</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) now stand in a wall</source>
        <translation>
            <numerusform>%n objeto agora está dentro de uma parede</numerusform>
            <numerusform>%n objetos agora estão dentro de uma parede</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing was saved, because the level has %1 x %2 cells, and this file has %3 x %4</source>
        <translation>nada foi salvo, porque o nível tem %1 x %2 células, e este arquivo tem %3 x %4</translation>
    </message>
    <message>
        <source>the rows of the layer &apos;%4&apos; are ragged: row %1 has %2 numbers, and the width is %3</source>
        <translation>as linhas da camada &apos;%4&apos; são desiguais: a linha %1 tem %2 números, e a largura é %3</translation>
    </message>
    <message>
        <source>this file is damaged</source>
        <translation>este arquivo está danificado</translation>
    </message>
    <message>
        <source>%1; it is left as it is, so locks, ends and solid tiles are neither read nor kept</source>
        <translation>%1; ele fica como está, então bloqueios, entrada, saída e tiles sólidos não são lidos nem guardados</translation>
    </message>
    <message>
        <source>this is neither XML nor a JSON object, so it is not one of Tiled&apos;s files</source>
        <translation>isto não é XML nem um objeto JSON, então não é um arquivo do Tiled</translation>
    </message>
    <message>
        <source>layers are nested deeper than the limit of %1</source>
        <translation>o aninhamento das camadas excede o limite de %1</translation>
    </message>
    <message>
        <source>the file is cut off: the JSON ends before its last bracket</source>
        <translation>o arquivo está truncado: o JSON termina antes do último delimitador</translation>
    </message>
    <message>
        <source>this is not well-formed JSON: %1</source>
        <translation>isto não é JSON bem formado: %1</translation>
    </message>
    <message>
        <source>a new map has one tile for walls and one for floor; patch the original file to keep its art</source>
        <translation>um novo mapa tem um tile para paredes e um para piso; aplique as alterações ao arquivo original para manter a arte</translation>
    </message>
    <message>
        <source>a map of Tiled cannot carry elevations</source>
        <translation>um mapa do Tiled não pode guardar elevações</translation>
    </message>
    <message>
        <source>the map names &apos;%1&apos;, which is missing from its new folder</source>
        <translation>o mapa cita &apos;%1&apos;, que não está na sua nova pasta</translation>
    </message>
    <message>
        <source>nothing was saved, because the map has no tile to make walls or floor of</source>
        <translation>nada foi salvo, porque o mapa não tem um tile com que fazer paredes ou piso</translation>
    </message>
    <message>
        <source>the map has no layer &apos;%1&apos;, so the level went into &apos;%2&apos;</source>
        <translation>o mapa não tem a camada &apos;%1&apos;, então o nível foi para &apos;%2&apos;</translation>
    </message>
    <message>
        <source>between XML and JSON, a map loses its compression, its editor settings and any properties within properties</source>
        <translation>entre XML e JSON, um mapa perde a compressão, as configurações do editor e as propriedades dentro de propriedades</translation>
    </message>
    <message>
        <source>there is no layer &apos;%1&apos;; the layers of tiles are: %2</source>
        <translation>não existe a camada &apos;%1&apos;; as camadas de tiles são: %2</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; uses the tile %2, which is in no tileset; one may be missing</source>
        <translation>a camada &apos;%1&apos; usa o tile %2, que não está em nenhum tileset; pode estar faltando um</translation>
    </message>
    <message>
        <source>the map is %1, but its paths are worked out as on a grid of squares</source>
        <translation>o mapa é do tipo %1, mas seus caminhos são calculados como em uma grade de quadrados</translation>
    </message>
    <message>
        <source>&apos;%1&apos; names no tiles; walls takes numbers such as 3 or 5-9, and the words any, empty and none</source>
        <translation>&apos;%1&apos; não indica nenhum tile; walls aceita números como 3 ou 5-9, e as palavras any, empty e none</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; has the unknown encoding &apos;%2&apos;</source>
        <translation>a camada &apos;%1&apos; tem a codificação desconhecida &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; has the unknown compression &apos;%2&apos;</source>
        <translation>a camada &apos;%1&apos; tem a compressão desconhecida &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; has &apos;%2&apos; in place of a tile&apos;s number</source>
        <translation>a camada &apos;%1&apos; tem &apos;%2&apos; no lugar do número de um tile</translation>
    </message>
    <message>
        <source>the base64 data of the layer &apos;%1&apos; is damaged or cut off</source>
        <translation>os dados base64 da camada &apos;%1&apos; estão danificados ou truncados</translation>
    </message>
    <message>
        <source>the %1 data of the layer &apos;%2&apos; is damaged, is cut off, or holds more than its %3 tiles</source>
        <translation>os dados %1 da camada &apos;%2&apos; estão danificados, truncados, ou contêm mais que seus %3 tiles</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; has %2 tiles, but needs %3</source>
        <translation>a camada &apos;%1&apos; tem %2 tiles, mas precisa de %3</translation>
    </message>
    <message>
        <source>this is a tileset of Tiled, not a map; open a map that uses it</source>
        <translation>isto é um tileset do Tiled, não um mapa; abra um mapa que o use</translation>
    </message>
    <message>
        <source>this is not a map of Tiled</source>
        <translation>isto não é um mapa do Tiled</translation>
    </message>
    <message>
        <source>the map has more than the limit of %1 tilesets</source>
        <translation>o mapa excede o limite de %1 tilesets</translation>
    </message>
    <message>
        <source>the map has no layer of tiles</source>
        <translation>o mapa não tem nenhuma camada de tiles</translation>
    </message>
    <message>
        <source>the map has more than the limit of %1 layers</source>
        <translation>o mapa excede o limite de %1 camadas</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; has no data</source>
        <translation>a camada &apos;%1&apos; não tem dados</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; is %2 x %3, but must have from 1 to %4 cells</source>
        <translation>a camada &apos;%1&apos; mede %2 x %3, mas deve ter de 1 a %4 células</translation>
    </message>
    <message>
        <source>the layers have more than the limit of %1 cells together</source>
        <translation>juntas, as camadas excedem o limite de %1 células</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; spreads over more than the limit of %2 cells</source>
        <translation>a camada &apos;%1&apos; se estende além do limite de %2 células</translation>
    </message>
    <message>
        <source>it is not a tileset</source>
        <translation>não é um tileset</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>linha %1: %2</translation>
    </message>
    <message>
        <source>the tileset &apos;%1&apos; cannot be read (%2), so its pictures, properties and terrains are not used</source>
        <translation>não foi possível ler o tileset &apos;%1&apos; (%2), então suas imagens, propriedades e terrenos não são usados</translation>
    </message>
    <message>
        <source>the tileset &apos;%1&apos; is missing, so its pictures, properties and terrains are not used</source>
        <translation>falta o tileset &apos;%1&apos;, então suas imagens, propriedades e terrenos não são usados</translation>
    </message>
    <message>
        <source>the picture &apos;%1&apos; of the tileset &apos;%2&apos; is missing</source>
        <translation>falta a imagem &apos;%1&apos; do tileset &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the file declares XML entities, which are not supported</source>
        <translation>o arquivo declara entidades XML, que não são suportadas</translation>
    </message>
    <message>
        <source>the file is cut off: the XML ends before its last tag</source>
        <translation>o arquivo está truncado: o XML termina antes da última tag</translation>
    </message>
    <message>
        <source>this is not well-formed XML: %1</source>
        <translation>isto não é XML bem formado: %1</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 elements</source>
        <translation>o arquivo excede o limite de %1 elementos</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Caminho</translation>
    </message>
    <message>
        <source>A way leads from the entry to the exit.</source>
        <translation>Um caminho leva da entrada à saída.</translation>
    </message>
    <message>
        <source>Narrow halls</source>
        <translation>Corredores estreitos</translation>
    </message>
    <message>
        <source>Long, straight halls one cell wide, with a few loops.</source>
        <translation>Corredores longos e retos, de uma célula de largura, com alguns circuitos.</translation>
    </message>
    <message>
        <source>Ample rooms</source>
        <translation>Salas amplas</translation>
    </message>
    <message>
        <source>Several rectangular rooms, joined by short halls.</source>
        <translation>Várias salas retangulares, unidas por corredores curtos.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Circuitos</translation>
    </message>
    <message>
        <source>Ways that come round to where they began.</source>
        <translation>Caminhos que voltam ao ponto de partida.</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Becos sem saída</translation>
    </message>
    <message>
        <source>Halls that lead nowhere.</source>
        <translation>Corredores que não levam a lugar nenhum.</translation>
    </message>
    <message>
        <source>Path length</source>
        <translation>Extensão do caminho</translation>
    </message>
    <message>
        <source>How far it is from the entry to the exit.</source>
        <translation>A distância da entrada à saída.</translation>
    </message>
    <message>
        <source>Openness</source>
        <translation>Abertura</translation>
    </message>
    <message>
        <source>How much of the level is floor.</source>
        <translation>Quanto do nível é piso.</translation>
    </message>
    <message>
        <source>How much of the floor is mirrored in the other half.</source>
        <translation>Quanto do piso está espelhado na outra metade.</translation>
    </message>
    <message>
        <source>Match my style</source>
        <translation>Seguir meu estilo</translation>
    </message>
    <message>
        <source>The small patterns of wall and floor that the level already has.</source>
        <translation>Os pequenos padrões de parede e piso que o nível já tem.</translation>
    </message>
    <message>
        <source>this is not the level language that comes with Modelgrove: it lacks &apos;%1&apos;</source>
        <translation>esta não é a linguagem de níveis que acompanha o Modelgrove: falta &apos;%1&apos;</translation>
    </message>
    <message>
        <source>The share of the floor that lies in open 3 x 3 blocks.</source>
        <translation>A fração do piso que fica em blocos abertos de 3 x 3.</translation>
    </message>
    <message>
        <source>Islands of wall in each 32 x 32 cells.</source>
        <translation>Ilhas de parede a cada 32 x 32 células.</translation>
    </message>
    <message>
        <source>The share of the floor that lies in no open 2 x 2 block.</source>
        <translation>A fração do piso que não fica em nenhum bloco aberto de 2 x 2.</translation>
    </message>
    <message>
        <source>Dead ends in each 32 x 32 cells.</source>
        <translation>Becos sem saída a cada 32 x 32 células.</translation>
    </message>
    <message>
        <source>The steps from the entry to the exit, over the width plus the height.</source>
        <translation>Os passos da entrada à saída, divididos pela soma da largura e da altura.</translation>
    </message>
    <message>
        <source>The share of the cells that are floor.</source>
        <translation>A fração das células que são piso.</translation>
    </message>
    <message>
        <source>The share of the floor that is mirrored in the other half.</source>
        <translation>A fração do piso que está espelhada na outra metade.</translation>
    </message>
    <message>
        <source>Whether a way leads from the entry to the exit.</source>
        <translation>Se um caminho leva da entrada à saída.</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>Sem caminho</translation>
    </message>
    <message>
        <source>the focus &apos;%1&apos; is not four whole numbers: x,y,width,height</source>
        <translation>o foco &apos;%1&apos; não é formado por quatro números inteiros: x,y,largura,altura</translation>
    </message>
    <message>
        <source>the focus &apos;%1&apos; has no cell of the level, which is %2 x %3</source>
        <translation>o foco &apos;%1&apos; não contém nenhuma célula do nível, que mede %2 x %3</translation>
    </message>
    <message>
        <source>the root of the model is not a level</source>
        <translation>a raiz do modelo não é um nível</translation>
    </message>
    <message>
        <source>the level has more than %L1 cells</source>
        <translation>o nível tem mais de %L1 células</translation>
    </message>
    <message>
        <source>the level is %1 x %2, but has %3 cells</source>
        <translation>o nível mede %1 x %2, mas tem %3 células</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Foco</translation>
    </message>
    <message>
        <source>The only cells that may change, as x,y,width,height from 0. Empty for the whole level.</source>
        <translation>As únicas células que podem mudar, como x,y,largura,altura a partir de 0. Vazio para o nível inteiro.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>By how many cells a change may leave the focus.</source>
        <translation>Por quantas células uma alteração pode sair do foco.</translation>
    </message>
    <message>
        <source>Join separate regions</source>
        <translation>Unir regiões separadas</translation>
    </message>
    <message>
        <source>Connect all floor to the entry. Doors are still not bypassed.</source>
        <translation>Conectar todo o piso à entrada. Mesmo assim, as portas não são contornadas.</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Saturação</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidade</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>Drag a key or one of its handles. Double-click to add a key. Delete removes the selected key.</source>
        <translation>Arraste uma chave ou uma de suas alças. Clique duas vezes para adicionar uma chave. Delete remove a chave selecionada.</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Mover chave</translation>
    </message>
    <message>
        <source>Change Slope</source>
        <translation>Alterar inclinação</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Gradiente</translation>
    </message>
    <message>
        <source>Drag a key to move it. Double-click above the middle to add an opacity, or below to add a colour. Delete removes the selected key.</source>
        <translation>Arraste uma chave para movê-la. Clique duas vezes acima do meio para adicionar uma opacidade, ou abaixo para adicionar uma cor. Delete remove a chave selecionada.</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>Adicionar chave</translation>
    </message>
    <message>
        <source>Delete Key</source>
        <translation>Excluir chave</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tonalidade</translation>
    </message>
    <message>
        <source>Turn all colours of the effect together</source>
        <translation>Girar juntas todas as cores do efeito</translation>
    </message>
    <message>
        <source>Make the whole effect larger or smaller</source>
        <translation>Aumentar ou diminuir o efeito inteiro</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Play the whole effect faster or slower</source>
        <translation>Reproduzir o efeito inteiro mais rápido ou mais devagar</translation>
    </message>
    <message>
        <source>%L1°</source>
        <translation>%L1°</translation>
    </message>
    <message>
        <source>×%L1</source>
        <comment>a factor</comment>
        <translation>×%L1</translation>
    </message>
    <message>
        <source>Choose Your Own Texture…</source>
        <translation>Escolher textura própria…</translation>
    </message>
    <message>
        <source>That file cannot be read as a picture.</source>
        <translation>Esse arquivo não pode ser lido como imagem.</translation>
    </message>
    <message>
        <source>Choose a Texture</source>
        <translation>Escolher uma textura</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Imagens (%1)</translation>
    </message>
    <message>
        <source>Set Texture</source>
        <translation>Definir textura</translation>
    </message>
    <message>
        <source>velocity over lifetime</source>
        <translation>velocidade ao longo da vida</translation>
    </message>
    <message>
        <source>some of its many bursts</source>
        <translation>algumas de suas muitas rajadas</translation>
    </message>
    <message>
        <source>emission over distance, which became a rate for %1 m/s</source>
        <translation>emissão por distância, que virou uma taxa para %1 m/s</translation>
    </message>
    <message>
        <source>the chance in its bursts</source>
        <translation>o acaso em suas rajadas</translation>
    </message>
    <message>
        <source>changes over its duration</source>
        <translation>mudanças ao longo da duração</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>ruído</translation>
    </message>
    <message>
        <source>trails</source>
        <translation>rastros</translation>
    </message>
    <message>
        <source>sub-emitters</source>
        <translation>subemissores</translation>
    </message>
    <message>
        <source>the effect shows nothing by itself, so the scene is as the preview shows it</source>
        <translation>o efeito não mostra nada sozinho, então a cena fica como a prévia o mostra</translation>
    </message>
    <message>
        <source>the texture %1</source>
        <translation>a textura %1</translation>
    </message>
    <message>
        <source>the choice among start colours</source>
        <translation>a escolha entre cores iniciais</translation>
    </message>
    <message>
        <source>of &apos;%1&apos;, the scene does not carry: %2</source>
        <translation>de &apos;%1&apos;, a cena não inclui: %2</translation>
    </message>
    <message>
        <source>System %1</source>
        <translation>Sistema %1</translation>
    </message>
    <message>
        <source>RGB %1, %2, %3</source>
        <translation>RGB %1, %2, %3</translation>
    </message>
    <message>
        <source>%1 at %2%</source>
        <comment>a colour and its opacity</comment>
        <translation>%1 a %2%</translation>
    </message>
    <message>
        <source>Curve around %1</source>
        <translation>Curva em torno de %1</translation>
    </message>
    <message>
        <source>Emitter motion</source>
        <translation>Movimento do emissor</translation>
    </message>
    <message>
        <source>Automatic moves the emitter only if the effect emits over distance</source>
        <translation>Automático só move o emissor se o efeito emitir por distância</translation>
    </message>
    <message>
        <source>Emitter pace</source>
        <translation>Ritmo do emissor</translation>
    </message>
    <message>
        <source>Times the speed that suits the effect</source>
        <translation>Multiplica a velocidade adequada ao efeito</translation>
    </message>
    <message>
        <source>it can have more particles than the budget of %1; unlock its emission</source>
        <translation>pode ter mais partículas que o orçamento de %1; desbloqueie a emissão</translation>
    </message>
    <message>
        <source>a colour is not in the palette; unlock it, or add it to the palette</source>
        <translation>uma cor não está na paleta; desbloqueie-a, ou adicione-a à paleta</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>The only colours that variants may have; they may still fade and darken</source>
        <translation>As únicas cores que as variantes podem ter; elas ainda podem esmaecer e escurecer</translation>
    </message>
    <message>
        <source>Particle budget</source>
        <translation>Orçamento de partículas</translation>
    </message>
    <message>
        <source>The most particles alive at once, in all systems together; 0 for no limit</source>
        <translation>O máximo de partículas vivas ao mesmo tempo, somando todos os sistemas; 0 para ilimitado</translation>
    </message>
    <message>
        <source>The overall colour, as an angle on the colour wheel</source>
        <translation>A cor geral, como um ângulo no círculo cromático</translation>
    </message>
    <message>
        <source>Red to yellow</source>
        <translation>Vermelho a amarelo</translation>
    </message>
    <message>
        <source>Blue to violet</source>
        <translation>Azul a violeta</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrado</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triângulo</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>%1, blended</source>
        <translation>%1, com mescla</translation>
    </message>
    <message>
        <source>%1, glowing</source>
        <translation>%1, brilhante</translation>
    </message>
    <message>
        <source>%1, solid</source>
        <translation>%1, cor sólida</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Hemisphere</source>
        <translation>Hemisfério</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Cone</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caixa</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Retângulo</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Aresta</translation>
    </message>
    <message>
        <source>Donut</source>
        <translation>Rosca</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Malha</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>What the particles come out of</source>
        <translation>De onde as partículas saem</translation>
    </message>
    <message>
        <source>Emission</source>
        <translation>Emissão</translation>
    </message>
    <message>
        <source>Particles born each second</source>
        <translation>Partículas que nascem por segundo</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/s</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravidade</translation>
    </message>
    <message>
        <source>How hard particles are pulled down or, below zero, up</source>
        <translation>Com que força as partículas são puxadas para baixo ou, abaixo de zero, para cima</translation>
    </message>
    <message>
        <source>g</source>
        <translation>g</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Tempo de vida</translation>
    </message>
    <message>
        <source>How long a particle lives</source>
        <translation>Quanto tempo uma partícula vive</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Each particle&apos;s picture, and how it blends</source>
        <translation>A imagem de cada partícula, e como ela se mescla</translation>
    </message>
    <message>
        <source>Soft circle</source>
        <translation>Círculo suave</translation>
    </message>
    <message>
        <source>Bright circle</source>
        <translation>Círculo brilhante</translation>
    </message>
    <message>
        <source>How wide a particle starts</source>
        <translation>A largura inicial de uma partícula</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>How fast a particle sets off; below zero, backwards</source>
        <translation>Com que rapidez uma partícula parte; abaixo de zero, para trás</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Dispersão</translation>
    </message>
    <message>
        <source>How far from the centre particles are born</source>
        <translation>A que distância do centro as partículas nascem</translation>
    </message>
    <message>
        <source>the copy of particles.ecore that is in use lacks &apos;%1&apos;</source>
        <translation>falta &apos;%1&apos; na cópia de particles.ecore em uso</translation>
    </message>
    <message>
        <source>the texture of &apos;%1&apos; is not in the Unity project, or is an EXR file, so it is not shown</source>
        <translation>a textura de &apos;%1&apos; não está no projeto da Unity, ou é um arquivo EXR, então não é mostrada</translation>
    </message>
    <message>
        <source>a material of &apos;%1&apos; is not in the Unity project, so it is shown plain</source>
        <translation>um material de &apos;%1&apos; não está no projeto da Unity, então é mostrado liso</translation>
    </message>
    <message>
        <source>this prefab lies outside a Unity project, so its materials are unknown and its particles are shown as soft dots</source>
        <translation>este prefab está fora de um projeto da Unity, então seus materiais são desconhecidos e suas partículas são mostradas como pontos suaves</translation>
    </message>
    <message>
        <source>this is a YAML alias, which Unity neither writes nor reads</source>
        <translation>isto é um alias YAML, que a Unity não grava nem lê</translation>
    </message>
    <message>
        <source>values are nested more than %1 deep</source>
        <translation>os valores têm mais de %1 níveis de aninhamento</translation>
    </message>
    <message>
        <source>this is only Git LFS&apos;s pointer to the file; fetch it with &apos;git lfs pull&apos;</source>
        <translation>isto é só o ponteiro do Git LFS para o arquivo; baixe-o com &apos;git lfs pull&apos;</translation>
    </message>
    <message>
        <source>this file is binary; in Unity, set Project Settings &gt; Editor &gt; Asset Serialization to Force Text, and save it again</source>
        <translation>este arquivo é binário; na Unity, defina Project Settings &gt; Editor &gt; Asset Serialization como Force Text e salve-o de novo</translation>
    </message>
    <message>
        <source>this is no file of Unity&apos;s, which would begin with %YAML</source>
        <translation>isto não é um arquivo da Unity, que começaria com %YAML</translation>
    </message>
    <message>
        <source>the file has a merge conflict that is not settled</source>
        <translation>o arquivo tem um conflito de merge não resolvido</translation>
    </message>
    <message>
        <source>the file is cut off or damaged: this is no header of an object</source>
        <translation>o arquivo está truncado ou danificado: isto não é o cabeçalho de um objeto</translation>
    </message>
    <message>
        <source>the file is cut off in the middle of a value</source>
        <translation>o arquivo está truncado no meio de um valor</translation>
    </message>
    <message>
        <source>this is not valid YAML: %1</source>
        <translation>isto não é YAML válido: %1</translation>
    </message>
    <message>
        <source>the file is cut off before its first object</source>
        <translation>o arquivo está truncado antes do primeiro objeto</translation>
    </message>
    <message>
        <source>the file is cut off in the middle of its last object</source>
        <translation>o arquivo está truncado no meio do último objeto</translation>
    </message>
    <message>
        <source>the file is cut off or damaged: it lacks the object %1, which is named here</source>
        <translation>o arquivo está truncado ou danificado: falta o objeto %1, citado aqui</translation>
    </message>
    <message>
        <source>&apos;%1&apos; should be a number, and is &apos;%2&apos;</source>
        <translation>&apos;%1&apos; deveria ser um número, mas é &apos;%2&apos;</translation>
    </message>
    <message>
        <source>objects are nested more than %1 deep</source>
        <translation>os objetos têm mais de %1 níveis de aninhamento</translation>
    </message>
    <message>
        <source>this particle system has version %1, and %2 is the oldest that can be read; open and save the prefab in Unity 2017 or later</source>
        <translation>este sistema de partículas tem a versão %1, e %2 é a mais antiga que pode ser lida; abra e salve o prefab na Unity 2017 ou posterior</translation>
    </message>
    <message>
        <source>the file is damaged: this particle system lacks its main or its emission module</source>
        <translation>o arquivo está danificado: falta a este sistema de partículas o módulo principal ou o de emissão</translation>
    </message>
    <message>
        <source>this prefab has no particle system of its own, only stubs of another prefab; open that one, or choose Prefab &gt; Unpack Completely in Unity</source>
        <translation>este prefab não tem sistema de partículas próprio, só stubs de outro prefab; abra o outro, ou escolha Prefab &gt; Unpack Completely na Unity</translation>
    </message>
    <message>
        <source>this prefab has no particle system</source>
        <translation>este prefab não tem sistema de partículas</translation>
    </message>
    <message>
        <source>%1; the other&apos;s .meta file has the guid %2</source>
        <translation>%1; o arquivo .meta do outro tem o guid %2</translation>
    </message>
    <message>
        <source>collisions</source>
        <translation>colisões</translation>
    </message>
    <message>
        <source>triggers</source>
        <translation>gatilhos</translation>
    </message>
    <message>
        <source>lights</source>
        <translation>luzes</translation>
    </message>
    <message>
        <source>inherited velocity</source>
        <translation>velocidade herdada</translation>
    </message>
    <message>
        <source>external forces</source>
        <translation>forças externas</translation>
    </message>
    <message>
        <source>size by speed</source>
        <translation>tamanho por velocidade</translation>
    </message>
    <message>
        <source>colour by speed</source>
        <translation>cor por velocidade</translation>
    </message>
    <message>
        <source>rotation by speed</source>
        <translation>rotação por velocidade</translation>
    </message>
    <message>
        <source>custom data</source>
        <translation>dados personalizados</translation>
    </message>
    <message>
        <source>lifetime by emitter speed</source>
        <translation>tempo de vida por velocidade do emissor</translation>
    </message>
    <message>
        <source>its name and place, which a nested prefab gives</source>
        <translation>seu nome e sua posição, que vêm de um prefab aninhado</translation>
    </message>
    <message>
        <source>sizes along Y and Z</source>
        <translation>tamanhos em Y e Z</translation>
    </message>
    <message>
        <source>rotation about X and Y</source>
        <translation>rotação em torno de X e Y</translation>
    </message>
    <message>
        <source>the mesh that it emits from</source>
        <translation>a malha da qual emite</translation>
    </message>
    <message>
        <source>emission in order along the shape</source>
        <translation>emissão em ordem ao longo da forma</translation>
    </message>
    <message>
        <source>the shape&apos;s finer options</source>
        <translation>as opções mais finas da forma</translation>
    </message>
    <message>
        <source>orbital and radial velocity</source>
        <translation>velocidade orbital e radial</translation>
    </message>
    <message>
        <source>the speed modifier</source>
        <translation>o modificador de velocidade</translation>
    </message>
    <message>
        <source>limits or noise by axis</source>
        <translation>limites ou ruído por eixo</translation>
    </message>
    <message>
        <source>the amounts of noise</source>
        <translation>as quantidades de ruído</translation>
    </message>
    <message>
        <source>a texture sheet of sprites, or by speed or frame rate</source>
        <translation>uma folha de textura de sprites, ou por velocidade ou taxa de quadros</translation>
    </message>
    <message>
        <source>ribbons between particles</source>
        <translation>fitas entre partículas</translation>
    </message>
    <message>
        <source>the mesh of its particles</source>
        <translation>a malha de suas partículas</translation>
    </message>
    <message>
        <source>sub-emitters that a collision, a trigger or a script sets off</source>
        <translation>subemissores acionados por uma colisão, um gatilho ou um script</translation>
    </message>
    <message>
        <source>no system is active; the preview shows them as if a script had switched them on</source>
        <translation>nenhum sistema está ativo; a prévia os mostra como se um script os tivesse ativado</translation>
    </message>
    <message>
        <source>no system emits by itself; the preview shows a burst, as if a script had asked for one</source>
        <translation>nenhum sistema emite sozinho; a prévia mostra uma rajada, como se um script a tivesse pedido</translation>
    </message>
    <message>
        <source>its size or scale is 0; the preview shows it as if a script had made it grow</source>
        <translation>seu tamanho ou escala é 0; a prévia o mostra como se um script o tivesse feito crescer</translation>
    </message>
    <message>
        <source>no system is drawn; the preview shows their particles all the same</source>
        <translation>nenhum sistema é desenhado; a prévia mostra suas partículas mesmo assim</translation>
    </message>
    <message>
        <source>all colours are fully transparent; the preview takes it that the material ignores opacity</source>
        <translation>todas as cores são totalmente transparentes; a prévia supõe que o material ignora a opacidade</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has version %2, which is newer than any that was tried</source>
        <translation>&apos;%1&apos; tem a versão %2, mais recente que todas as testadas</translation>
    </message>
    <message>
        <source>the preview does not show the nested prefab with the guid %1; open that by itself</source>
        <translation>a prévia não mostra o prefab aninhado com o guid %1; abra-o separadamente</translation>
    </message>
    <message>
        <source>material and texture live outside a prefab, so they were not carried; its systems have Unity&apos;s default particle material</source>
        <translation>o material e a textura ficam fora de um prefab, então não foram incluídos; seus sistemas têm o material de partículas padrão da Unity</translation>
    </message>
    <message>
        <source>this prefab is too old to hold some changes, which were left out: %1</source>
        <translation>este prefab é antigo demais para comportar algumas alterações, que ficaram de fora: %1</translation>
    </message>
    <message>
        <source>material and texture live outside a prefab, so the sprite, blend, texture and tint of %1 were not carried; set them in Unity</source>
        <translation>o material e a textura ficam fora de um prefab, então o sprite, a mescla, a textura e a tonalidade de %1 não foram incluídos; defina-os na Unity</translation>
    </message>
    <message>
        <source>the system &apos;%1&apos; is not in the model, and stays as the prefab has it</source>
        <translation>o sistema &apos;%1&apos; não está no modelo, e fica como está no prefab</translation>
    </message>
    <message>
        <source>nothing was saved, because the model has no particle system</source>
        <translation>nada foi salvo, porque o modelo não tem sistema de partículas</translation>
    </message>
    <message>
        <source>the objective &apos;cra-index&apos; needs these references in the metamodel: %1</source>
        <translation>o objetivo &apos;cra-index&apos; precisa destas referências no metamodelo: %1</translation>
    </message>
    <message>
        <source>the objective &apos;%1&apos; has no option &apos;%2&apos;</source>
        <translation>o objetivo &apos;%1&apos; não tem a opção &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the objective &apos;%1&apos; needs a list of numbers called &apos;%2&apos; in the root</source>
        <translation>o objetivo &apos;%1&apos; precisa de uma lista de números chamada &apos;%2&apos; na raiz</translation>
    </message>
    <message>
        <source>this plugin does not list %1 in Q_INTERFACES</source>
        <translation>este plugin não lista %1 em Q_INTERFACES</translation>
    </message>
    <message>
        <source>it was built with the headers of Modelgrove %1, but this is %2; rebuild it</source>
        <translation>foi compilado com os cabeçalhos do Modelgrove %1, mas este é o %2; recompile-o</translation>
    </message>
    <message>
        <source>it is not a Qt plugin for this system, or it is damaged</source>
        <translation>não é um plugin Qt para este sistema, ou está danificado</translation>
    </message>
    <message>
        <source>it is a Qt plugin for &apos;%1&apos;, not one for Modelgrove</source>
        <translation>é um plugin Qt para &apos;%1&apos;, não para o Modelgrove</translation>
    </message>
    <message>
        <source>it was built for version %1 of the plugin interface, but this is version %2; rebuild it</source>
        <translation>foi compilado para a versão %1 da interface de plugins, mas esta é a versão %2; recompile-o</translation>
    </message>
    <message>
        <source>its metadata has no &apos;id&apos;</source>
        <translation>seus metadados não têm &apos;id&apos;</translation>
    </message>
    <message>
        <source>this plugin lists the format &apos;%1&apos;, but does not have it</source>
        <translation>este plugin lista o formato &apos;%1&apos;, mas não o tem</translation>
    </message>
    <message>
        <source>this plugin cannot be used: %1</source>
        <translation>este plugin não pode ser usado: %1</translation>
    </message>
    <message>
        <source>its id &apos;%1&apos; is taken by %2</source>
        <translation>seu id &apos;%1&apos; já é usado por %2</translation>
    </message>
    <message>
        <source>this plugin created no strategy</source>
        <translation>este plugin não criou nenhuma estratégia</translation>
    </message>
    <message>
        <source>its metadata needs a list of &apos;objectives&apos;, each with an &apos;id&apos;</source>
        <translation>seus metadados precisam de uma lista de &apos;objectives&apos;, cada um com um &apos;id&apos;</translation>
    </message>
    <message>
        <source>this plugin lists the objective &apos;%1&apos;, but does not have it</source>
        <translation>este plugin lista o objetivo &apos;%1&apos;, mas não o tem</translation>
    </message>
    <message>
        <source>its class does not list its interface in Q_INTERFACES</source>
        <translation>sua classe não lista sua interface em Q_INTERFACES</translation>
    </message>
    <message>
        <source>it failed while starting: %1</source>
        <translation>falhou ao iniciar: %1</translation>
    </message>
    <message>
        <source>package</source>
        <translation>pacote</translation>
    </message>
    <message>
        <source>«enumeration»</source>
        <translation>«enumeração»</translation>
    </message>
    <message>
        <source>«data type»</source>
        <translation>«tipo de dados»</translation>
    </message>
    <message>
        <source>«interface»</source>
        <translation>«interface»</translation>
    </message>
    <message>
        <source>«abstract»</source>
        <translation>«abstrata»</translation>
    </message>
    <message>
        <source>extends %1</source>
        <translation>estende %1</translation>
    </message>
    <message>
        <source>Double-click to show more of them.</source>
        <translation>Clique duas vezes para mostrar mais.</translation>
    </message>
    <message>
        <source>%1 more…</source>
        <translation>mais %1…</translation>
    </message>
    <message>
        <source>%1 extends %2</source>
        <translation>%1 estende %2</translation>
    </message>
    <message>
        <source>there is no fitting type called &apos;%1&apos;</source>
        <translation>não há um tipo adequado chamado &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there is no fitting type called &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>não há um tipo adequado chamado &apos;%1&apos;; você quis dizer &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not of the form &apos;name : Type [0..*]&apos;</source>
        <translation>&apos;%1&apos; não está na forma &apos;nome : Tipo [0..*]&apos;</translation>
    </message>
    <message>
        <source>%1 has no room for a new %2</source>
        <translation>%1 não tem espaço para um novo objeto %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot lead from %2 to %3</source>
        <translation>&apos;%1&apos; não pode levar de %2 a %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be changed</source>
        <translation>não é possível alterar &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a value of %2</source>
        <translation>&apos;%1&apos; não é um valor de %2</translation>
    </message>
    <message>
        <source>Graphviz&apos;s dot is not installed, so the layout is force-directed.</source>
        <translation>O dot do Graphviz não está instalado, então a disposição é por forças.</translation>
    </message>
    <message>
        <source>Graphviz&apos;s dot failed, so the layout is force-directed.</source>
        <translation>O dot do Graphviz falhou, então a disposição é por forças.</translation>
    </message>
    <message>
        <source>Graphviz&apos;s dot took too long, so the layout is force-directed.</source>
        <translation>O dot do Graphviz demorou demais, então a disposição é por forças.</translation>
    </message>
    <message>
        <source>(%1) %2, …</source>
        <translation>(%1) %2, …</translation>
    </message>
    <message>
        <source>%1; the file is left as it is, and this diagram&apos;s arrangement is not saved</source>
        <translation>%1; o arquivo fica como está, e a disposição deste diagrama não é salva</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>isto não é JSON válido (%1)</translation>
    </message>
    <message>
        <source>this is not a diagram file of Modelgrove</source>
        <translation>isto não é um arquivo de diagrama do Modelgrove</translation>
    </message>
    <message>
        <source>Click where the class is to be.</source>
        <translation>Clique onde a classe deve ficar.</translation>
    </message>
    <message>
        <source>Enumeration</source>
        <translation>Enumeração</translation>
    </message>
    <message>
        <source>Click where the enumeration is to be.</source>
        <translation>Clique onde a enumeração deve ficar.</translation>
    </message>
    <message>
        <source>Data Type</source>
        <translation>Tipo de dados</translation>
    </message>
    <message>
        <source>Click where the data type is to be.</source>
        <translation>Clique onde o tipo de dados deve ficar.</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Pacote</translation>
    </message>
    <message>
        <source>Click where the package is to be.</source>
        <translation>Clique onde o pacote deve ficar.</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Atributo</translation>
    </message>
    <message>
        <source>Click the class that is to have the attribute.</source>
        <translation>Clique na classe que deve ter o atributo.</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operação</translation>
    </message>
    <message>
        <source>Click the class that is to have the operation.</source>
        <translation>Clique na classe que deve ter a operação.</translation>
    </message>
    <message>
        <source>Literal</source>
        <translation>Literal</translation>
    </message>
    <message>
        <source>Click the enumeration that is to have the literal.</source>
        <translation>Clique na enumeração que deve ter o literal.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referência</translation>
    </message>
    <message>
        <source>Drag from a class to the class that it refers to.</source>
        <translation>Arraste de uma classe até a classe a que ela se refere.</translation>
    </message>
    <message>
        <source>Containment</source>
        <translation>Composição</translation>
    </message>
    <message>
        <source>Drag from a class to the class that it contains.</source>
        <translation>Arraste de uma classe até a classe que ela contém.</translation>
    </message>
    <message>
        <source>Opposites</source>
        <translation>Opostas</translation>
    </message>
    <message>
        <source>Drag between two classes that refer to each other.</source>
        <translation>Arraste entre duas classes que se referem uma à outra.</translation>
    </message>
    <message>
        <source>Inheritance</source>
        <translation>Herança</translation>
    </message>
    <message>
        <source>Drag from a class to the class that it extends.</source>
        <translation>Arraste de uma classe até a classe que ela estende.</translation>
    </message>
    <message>
        <source>Drag from the source of the new %1 to its target.</source>
        <translation>Arraste da origem do novo objeto %1 até seu destino.</translation>
    </message>
    <message>
        <source>Click where the new %1 is to be.</source>
        <translation>Clique onde o novo objeto %1 deve ficar.</translation>
    </message>
    <message>
        <source>Drag from the %1 to the %2 that it refers to.</source>
        <translation>Arraste do objeto %1 até o objeto %2 a que ele se refere.</translation>
    </message>
    <message>
        <source>Save or undo your edits to change these.</source>
        <translation>Salve ou desfaça suas edições para alterar estas opções.</translation>
    </message>
    <message>
        <source>the pictures would be too large; ask for fewer frames or a smaller size</source>
        <translation>as imagens ficariam grandes demais; peça menos quadros ou um tamanho menor</translation>
    </message>
    <message>
        <source>%1 frames of a loop; play them at %2 a second</source>
        <translation>%1 quadros de um loop; reproduza-os a %2 por segundo</translation>
    </message>
    <message>
        <source>%1 frames; play them at %2 a second</source>
        <translation>%1 quadros; reproduza-os a %2 por segundo</translation>
    </message>
    <message>
        <source>%1 across and %2 down: %3</source>
        <translation>%1 na horizontal e %2 na vertical: %3</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Quadros</translation>
    </message>
    <message>
        <source>How many pictures; 0 for 25 a second</source>
        <translation>Quantas imagens; 0 para 25 por segundo</translation>
    </message>
    <message>
        <source>Without a colour, it is transparent</source>
        <translation>Sem uma cor, fica transparente</translation>
    </message>
    <message>
        <source>The colour behind the effect</source>
        <translation>A cor atrás do efeito</translation>
    </message>
    <message>
        <source>The length of the loop, or how much of a single play; 0 for what suits it</source>
        <translation>A duração do loop, ou quanto de uma única reprodução; 0 para o que for adequado</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Frames across the sheet; 0 for a square</source>
        <translation>Quadros na largura da folha; 0 para um quadrado</translation>
    </message>
    <message>
        <source>Premultiplied</source>
        <translation>Pré-multiplicado</translation>
    </message>
    <message>
        <source>Multiply the colours by the alpha, for additive and premultiplied blending</source>
        <translation>Multiplicar as cores pelo alfa, para mescla aditiva e pré-multiplicada</translation>
    </message>
    <message>
        <source>Flipbook sheet</source>
        <translation>Folha de flipbook</translation>
    </message>
    <message>
        <source>All frames in one transparent picture, for any game engine. The size is that of a frame.</source>
        <translation>Todos os quadros em uma imagem transparente, para qualquer engine de jogos. O tamanho é o de um quadro.</translation>
    </message>
    <message>
        <source>PNG sequence</source>
        <translation>Sequência PNG</translation>
    </message>
    <message>
        <source>A numbered, transparent picture for each frame.</source>
        <translation>Uma imagem numerada e transparente para cada quadro.</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF animado</translation>
    </message>
    <message>
        <source>A small film for sharing.</source>
        <translation>Um pequeno filme para compartilhar.</translation>
    </message>
    <message>
        <source>Film strip</source>
        <translation>Tira de filme</translation>
    </message>
    <message>
        <source>Moments side by side, with their times. The size is that of a frame.</source>
        <translation>Momentos lado a lado, com seus tempos. O tamanho é o de um quadro.</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Imagem estática</translation>
    </message>
    <message>
        <source>One moment, as a transparent picture.</source>
        <translation>Um momento, como imagem transparente.</translation>
    </message>
    <message>
        <source>the preview is silent</source>
        <translation>a prévia não tem som</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Aparar</translation>
    </message>
    <message>
        <source>Leave out the silence before and after. Untrimmed, it is in step with the films.</source>
        <translation>Omitir o silêncio antes e depois. Sem aparar, o som fica em sincronia com os filmes.</translation>
    </message>
    <message>
        <source>What the preview plays, as a WAV file.</source>
        <translation>O que a prévia toca, como arquivo WAV.</translation>
    </message>
    <message>
        <source>&amp;Change…</source>
        <translation>&amp;Alterar…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Remover</translation>
    </message>
    <message>
        <source>Choose a Colour…</source>
        <translation>Escolher uma cor…</translation>
    </message>
    <message>
        <source>Add a colour</source>
        <translation>Adicionar uma cor</translation>
    </message>
    <message>
        <source>%L1 of %L2 cells filled</source>
        <translation>%L1 de %L2 células preenchidas</translation>
    </message>
    <message>
        <source>%1 · the best along %2 is shown</source>
        <translation>%1 · é mostrada a melhor ao longo de %2</translation>
    </message>
    <message>
        <source>%1 (best at the top)</source>
        <translation>%1 (melhor no topo)</translation>
    </message>
    <message>
        <source>Likeness</source>
        <translation>Semelhança</translation>
    </message>
    <message>
        <source>it was given up after %1 failures in a row</source>
        <translation>foi abandonada após %1 falhas seguidas</translation>
    </message>
    <message>
        <source>Across: %1 · Down: %2</source>
        <translation>Horizontal: %1 · Vertical: %2</translation>
    </message>
    <message>
        <source>There are no variants yet.</source>
        <translation>Ainda não há variantes.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, linha %2: %3</translation>
    </message>
    <message>
        <source>Best · %1</source>
        <translation>Melhor · %1</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Desenhando…</translation>
    </message>
    <message>
        <source>No preview: %1</source>
        <translation>Sem prévia: %1</translation>
    </message>
    <message>
        <source>No preview</source>
        <translation>Sem prévia</translation>
    </message>
    <message>
        <source>Same as the seed</source>
        <translation>Igual à semente</translation>
    </message>
    <message>
        <source>×%L1</source>
        <comment>zoom</comment>
        <translation>×%L1</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Nenhuma ainda</translation>
    </message>
    <message>
        <source>an emitter does not fit its model</source>
        <translation>um emissor não corresponde ao seu modelo</translation>
    </message>
    <message>
        <source>these axes give more than %1 cells</source>
        <translation>estes eixos dão mais de %1 células</translation>
    </message>
    <message>
        <source>a whole number of %1 or more</source>
        <translation>um número inteiro maior ou igual a %1</translation>
    </message>
    <message>
        <source>a number of 0 or more, such as 1.5</source>
        <translation>um número maior ou igual a 0, como 1.5</translation>
    </message>
    <message>
        <source>A metamodel to use, ahead of any that would be found; repeatable</source>
        <translation>Um metamodelo a usar, antes de qualquer um que fosse encontrado; repetível</translation>
    </message>
    <message>
        <source>The file that a URI stands for, or the folder that a prefix does; repeatable</source>
        <translation>O arquivo que um URI representa, ou a pasta que um prefixo representa; repetível</translation>
    </message>
    <message>
        <source>Which level or layer of a game&apos;s file, from 1</source>
        <translation>Qual nível ou camada do arquivo de um jogo, a partir de 1</translation>
    </message>
    <message>
        <source>An option of the file&apos;s format, as &apos;modelgrove plugins&apos; lists them; repeatable</source>
        <translation>Uma opção do formato do arquivo, das listadas por &apos;modelgrove plugins&apos;; repetível</translation>
    </message>
    <message>
        <source>A profile to use in place of the one beside the metamodel</source>
        <translation>Um perfil a usar no lugar do que está ao lado do metamodelo</translation>
    </message>
    <message>
        <source>Let the commands that the profile names run</source>
        <translation>Permitir a execução dos comandos indicados no perfil</translation>
    </message>
    <message>
        <source>The random seed (default 1)</source>
        <translation>A semente aleatória (padrão: 1)</translation>
    </message>
    <message>
        <source>%1 cannot be &apos;%2&apos;; it takes %3</source>
        <translation>%1 não pode ser &apos;%2&apos;; aceita %3</translation>
    </message>
    <message>
        <source>Models or metamodels</source>
        <translation>Modelos ou metamodelos</translation>
    </message>
    <message>
        <source>Check only what plain EMF checks</source>
        <translation>Verificar só o que o EMF puro verifica</translation>
    </message>
    <message>
        <source>Print the findings as JSON</source>
        <translation>Mostrar os achados em JSON</translation>
    </message>
    <message>
        <source>Check the constraints of this profile too</source>
        <translation>Verificar também as restrições deste perfil</translation>
    </message>
    <message>
        <source>The model to read</source>
        <translation>O modelo a ler</translation>
    </message>
    <message>
        <source>Where to save it, which may be the same file</source>
        <translation>Onde salvá-lo; pode ser o mesmo arquivo</translation>
    </message>
    <message>
        <source>The format to save in: xmi, or one that &apos;modelgrove plugins&apos; lists</source>
        <translation>O formato em que salvar: xmi, ou um dos listados por &apos;modelgrove plugins&apos;</translation>
    </message>
    <message>
        <source>Write a copy of this file, with the model&apos;s changes patched in</source>
        <translation>Gravar uma cópia deste arquivo, com as alterações do modelo aplicadas</translation>
    </message>
    <message>
        <source>The older model</source>
        <translation>O modelo mais antigo</translation>
    </message>
    <message>
        <source>The newer model</source>
        <translation>O modelo mais recente</translation>
    </message>
    <message>
        <source>Print the differences as JSON</source>
        <translation>Mostrar as diferenças em JSON</translation>
    </message>
    <message>
        <source>A model or a metamodel</source>
        <translation>Um modelo ou um metamodelo</translation>
    </message>
    <message>
        <source>What to evaluate</source>
        <translation>O que avaliar</translation>
    </message>
    <message>
        <source>The ID or the path of &apos;self&apos; (default the first root)</source>
        <translation>O ID ou o caminho de &apos;self&apos; (padrão: a primeira raiz)</translation>
    </message>
    <message>
        <source>Print the answer as JSON</source>
        <translation>Mostrar a resposta em JSON</translation>
    </message>
    <message>
        <source>A model or an exploration</source>
        <translation>Um modelo ou uma exploração</translation>
    </message>
    <message>
        <source>Print as JSON</source>
        <translation>Mostrar em JSON</translation>
    </message>
    <message>
        <source>A seed model, or a .grove file to continue</source>
        <translation>Um modelo semente, ou um arquivo .grove a continuar</translation>
    </message>
    <message>
        <source>The folder for the results</source>
        <translation>A pasta dos resultados</translation>
    </message>
    <message>
        <source>The search strategy (default map-elites)</source>
        <translation>A estratégia de busca (padrão: map-elites)</translation>
    </message>
    <message>
        <source>A named set of its parameters, such as paper</source>
        <translation>Um conjunto nomeado de seus parâmetros, como paper</translation>
    </message>
    <message>
        <source>One of its parameters, or an option of the file&apos;s format; repeatable</source>
        <translation>Um de seus parâmetros, ou uma opção do formato do arquivo; repetível</translation>
    </message>
    <message>
        <source>A model to steer towards; repeatable</source>
        <translation>Um modelo do qual se aproximar; repetível</translation>
    </message>
    <message>
        <source>A model to steer away from; repeatable</source>
        <translation>Um modelo do qual se afastar; repetível</translation>
    </message>
    <message>
        <source>Dimension ids or Class.feature; X/20 has 20 bins</source>
        <translation>Ids de dimensões ou Classe.característica; X/20 tem 20 faixas</translation>
    </message>
    <message>
        <source>Ids that &apos;space&apos; lists, each with an optional =WEIGHT, or none (default all of the profile&apos;s)</source>
        <translation>Ids listados por &apos;space&apos;, cada um com =PESO opcional, ou none (padrão: todos os do perfil)</translation>
    </message>
    <message>
        <source>Keep this object and all below it, by its ID, name or path; repeatable</source>
        <translation>Manter este objeto e tudo abaixo dele, por ID, nome ou caminho; repetível</translation>
    </message>
    <message>
        <source>Keep all but this object and what is below it; repeatable</source>
        <translation>Manter tudo, menos este objeto e o que está abaixo dele; repetível</translation>
    </message>
    <message>
        <source>Stop after this many candidates (default 10000)</source>
        <translation>Parar após este número de candidatos (padrão: 10000)</translation>
    </message>
    <message>
        <source>Stop after this time</source>
        <translation>Parar após este tempo</translation>
    </message>
    <message>
        <source>Stop when every cell is filled</source>
        <translation>Parar quando todas as células estiverem preenchidas</translation>
    </message>
    <message>
        <source>Stop when this many candidates have been kept</source>
        <translation>Parar quando este número de candidatos tiver sido mantido</translation>
    </message>
    <message>
        <source>Stop at this mean fitness, where an empty cell counts as 0</source>
        <translation>Parar nesta aptidão média, em que uma célula vazia conta como 0</translation>
    </message>
    <message>
        <source>Threads to use (default one per core); the results are the same</source>
        <translation>Threads a usar (padrão: uma por núcleo); os resultados são os mesmos</translation>
    </message>
    <message>
        <source>Do the runs that the folder lacks, and write the report</source>
        <translation>Fazer as execuções que faltam na pasta e gravar o relatório</translation>
    </message>
    <message>
        <source>Write results.csv and report.html from the stored runs</source>
        <translation>Gravar results.csv e report.html a partir das execuções armazenadas</translation>
    </message>
    <message>
        <source>Count the runs that are done, and say why any failed</source>
        <translation>Contar as execuções concluídas e dizer o motivo das falhas</translation>
    </message>
    <message>
        <source>Do the runs that the folder lacks as a Slurm job array</source>
        <translation>Fazer as execuções que faltam na pasta como um job array do Slurm</translation>
    </message>
    <message>
        <source>The experiment, in YAML</source>
        <translation>O experimento, em YAML</translation>
    </message>
    <message>
        <source>Do the runs that have failed again</source>
        <translation>Repetir as execuções que falharam</translation>
    </message>
    <message>
        <source>Do only the I-th of N parts of the runs, from 1</source>
        <translation>Fazer só a I-ésima de N partes das execuções, a partir de 1</translation>
    </message>
    <message>
        <source>Runs to do at once (default one per core); the results are the same</source>
        <translation>Execuções simultâneas (padrão: uma por núcleo); os resultados são os mesmos</translation>
    </message>
    <message>
        <source>Only store the runs</source>
        <translation>Apenas armazenar as execuções</translation>
    </message>
    <message>
        <source>Tasks to share the runs among (default up to 100)</source>
        <translation>Tarefas entre as quais dividir as execuções (padrão: até 100)</translation>
    </message>
    <message>
        <source>Cores for each task (default 1)</source>
        <translation>Núcleos por tarefa (padrão: 1)</translation>
    </message>
    <message>
        <source>An option for sbatch, as in --sbatch=--time=30; repeatable</source>
        <translation>Uma opção para o sbatch, como em --sbatch=--time=30; repetível</translation>
    </message>
    <message>
        <source>Wait until the report is written</source>
        <translation>Esperar até que o relatório seja gravado</translation>
    </message>
    <message>
        <source>The experiment&apos;s folder</source>
        <translation>A pasta do experimento</translation>
    </message>
    <message>
        <source>The hunt, in YAML</source>
        <translation>A caçada, em YAML</translation>
    </message>
    <message>
        <source>The folder for the report</source>
        <translation>A pasta do relatório</translation>
    </message>
    <message>
        <source>The strategy (default the file&apos;s, or coevolution)</source>
        <translation>A estratégia (padrão: a do arquivo, ou coevolution)</translation>
    </message>
    <message>
        <source>One of its parameters; repeatable</source>
        <translation>Um de seus parâmetros; repetível</translation>
    </message>
    <message>
        <source>The budget, in place of the file&apos;s</source>
        <translation>O orçamento, no lugar do que está no arquivo</translation>
    </message>
    <message>
        <source>Let the simulator that the hunt names run</source>
        <translation>Permitir a execução do simulador indicado na caçada</translation>
    </message>
    <message>
        <source>What to make: model, for one of any metamodel, or DOMAIN/NAME</source>
        <translation>O que criar: model, para um modelo de qualquer metamodelo, ou DOMÍNIO/NOME</translation>
    </message>
    <message>
        <source>Where to save it</source>
        <translation>Onde salvá-lo</translation>
    </message>
    <message>
        <source>A parameter; for model, root=CLASS or size=N objects (default 20); repeatable</source>
        <translation>Um parâmetro; para model, root=CLASSE ou size=N objetos (padrão: 20); repetível</translation>
    </message>
    <message>
        <source>The format in which a domain&apos;s model is saved (default by the name, else xmi)</source>
        <translation>O formato em que o modelo de um domínio é salvo (padrão: conforme o nome, senão xmi)</translation>
    </message>
    <message>
        <source>A model or a metamodel that has violations</source>
        <translation>Um modelo ou um metamodelo com violações</translation>
    </message>
    <message>
        <source>Where to save it repaired; without this, the repairs are only listed</source>
        <translation>Onde salvá-lo reparado; sem isto, os reparos são apenas listados</translation>
    </message>
    <message>
        <source>The number of the repair to save (default 1)</source>
        <translation>O número do reparo a salvar (padrão: 1)</translation>
    </message>
    <message>
        <source>Print the repairs as JSON</source>
        <translation>Mostrar os reparos em JSON</translation>
    </message>
    <message>
        <source>A model, or an exploration for a contact sheet</source>
        <translation>Um modelo, ou uma exploração para uma folha de contato</translation>
    </message>
    <message>
        <source>The file to write: .png, .svg, .pdf, .html, or what the domain offers, such as .gif</source>
        <translation>O arquivo a gravar: .png, .svg, .pdf, .html, ou o que o domínio oferecer, como .gif</translation>
    </message>
    <message>
        <source>What to make of a live preview: flipbook, sequence, gif, strip, still, or one of the domain&apos;s</source>
        <translation>O que gerar de uma prévia ao vivo: flipbook, sequence, gif, strip, still, ou uma opção do domínio</translation>
    </message>
    <message>
        <source>In pixels</source>
        <translation>Em pixels</translation>
    </message>
    <message>
        <source>The moment to show (default one that shows it well)</source>
        <translation>O momento a mostrar (padrão: um que o mostre bem)</translation>
    </message>
    <message>
        <source>An option of the preview, of what is made, or of the file&apos;s format; repeatable</source>
        <translation>Uma opção da prévia, do que é gerado ou do formato do arquivo; repetível</translation>
    </message>
    <message>
        <source>A CSV file with the columns problem, strategy, run and value</source>
        <translation>Um arquivo CSV com as colunas problem, strategy, run e value</translation>
    </message>
    <message>
        <source>The column to test (default value)</source>
        <translation>A coluna a testar (padrão: value)</translation>
    </message>
    <message>
        <source>Call the strategy with smaller values better</source>
        <translation>Considerar melhor a estratégia com valores menores</translation>
    </message>
    <message>
        <source>The decimal mark, where the file leaves it open</source>
        <translation>O separador decimal, quando o arquivo não o deixa claro</translation>
    </message>
    <message>
        <source>One of: list, add URI PATH, remove URI. A URI or nsURI leads to a file, a prefix to a folder</source>
        <translation>Um destes: list, add URI CAMINHO, remove URI. Um URI ou nsURI leva a um arquivo; um prefixo, a uma pasta</translation>
    </message>
    <message>
        <source>Print the list as JSON</source>
        <translation>Mostrar a lista em JSON</translation>
    </message>
    <message>
        <source>Check models and metamodels</source>
        <translation>Verificar modelos e metamodelos</translation>
    </message>
    <message>
        <source>Open a model and save it</source>
        <translation>Abrir um modelo e salvá-lo</translation>
    </message>
    <message>
        <source>List how two models differ</source>
        <translation>Listar as diferenças entre dois modelos</translation>
    </message>
    <message>
        <source>Evaluate OCL on a model</source>
        <translation>Avaliar OCL em um modelo</translation>
    </message>
    <message>
        <source>List what may vary in a model, and its dimensions</source>
        <translation>Listar o que pode variar em um modelo, e suas dimensões</translation>
    </message>
    <message>
        <source>Grow variants of a model</source>
        <translation>Cultivar variantes de um modelo</translation>
    </message>
    <message>
        <source>Compare strategies</source>
        <translation>Comparar estratégias</translation>
    </message>
    <message>
        <source>Find the elements that make a game go wrong</source>
        <translation>Encontrar os elementos que fazem um jogo dar errado</translation>
    </message>
    <message>
        <source>Make a valid model from a metamodel, or with a domain&apos;s generator</source>
        <translation>Criar um modelo válido a partir de um metamodelo, ou com o gerador de um domínio</translation>
    </message>
    <message>
        <source>Find the smallest changes that make a model valid</source>
        <translation>Encontrar as menores alterações que tornam um modelo válido</translation>
    </message>
    <message>
        <source>Draw a model or an exploration</source>
        <translation>Desenhar um modelo ou uma exploração</translation>
    </message>
    <message>
        <source>Test whether strategies differ</source>
        <translation>Testar se as estratégias diferem</translation>
    </message>
    <message>
        <source>Remember which files URIs stand for</source>
        <translation>Memorizar quais arquivos os URIs representam</translation>
    </message>
    <message>
        <source>List the plugins and their parameters</source>
        <translation>Listar os plugins e seus parâmetros</translation>
    </message>
    <message>
        <source>Modelgrove grows variants of Ecore models. Without a command, it opens the workbench.</source>
        <translation>O Modelgrove cultiva variantes de modelos Ecore. Sem um comando, abre o ambiente de trabalho.</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Mostrar a versão</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Mostrar esta ajuda</translation>
    </message>
    <message>
        <source>Models, metamodels, explorations or a folder to open</source>
        <translation>Modelos, metamodelos, explorações ou uma pasta a abrir</translation>
    </message>
    <message>
        <source>%1 (see &apos;%2&apos;)</source>
        <translation>%1 (veja &apos;%2&apos;)</translation>
    </message>
    <message>
        <source>the command &apos;%1&apos; must come first, before its options</source>
        <translation>o comando &apos;%1&apos; deve vir primeiro, antes de suas opções</translation>
    </message>
    <message>
        <source>several objects are called &apos;%1&apos;; give an ID, or a path such as //@states.0</source>
        <translation>vários objetos se chamam &apos;%1&apos;; informe um ID, ou um caminho como //@states.0</translation>
    </message>
    <message>
        <source>no object has the ID, name or path &apos;%1&apos;</source>
        <translation>nenhum objeto tem o ID, nome ou caminho &apos;%1&apos;</translation>
    </message>
    <message>
        <source>no object has the ID, name or path &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>nenhum objeto tem o ID, nome ou caminho &apos;%1&apos;; você quis dizer &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>the seed is not valid, and its variants may keep its violations; &apos;modelgrove validate&apos; lists all that is wrong, starting with: %1</source>
        <translation>a semente não é válida, e suas variantes podem manter as violações; &apos;modelgrove validate&apos; lista tudo o que está errado, a começar por: %1</translation>
    </message>
    <message>
        <source>the range of %1 is widened to %2..%3 to take in the seed; a constraint would enforce it</source>
        <translation>o intervalo de %1 foi ampliado para %2..%3 para abranger a semente; uma restrição o imporia</translation>
    </message>
    <message>
        <source>an exploration keeps its own random seed, %1; --seed is ignored</source>
        <translation>uma exploração mantém sua própria semente aleatória, %1; --seed é ignorado</translation>
    </message>
    <message>
        <source>the results would replace this seed and the exploration that it came from; choose another --out, or continue exploration.grove with this file as a --favourite</source>
        <translation>os resultados substituiriam esta semente e a exploração de onde ela veio; escolha outro --out, ou continue exploration.grove com este arquivo como --favourite</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) stayed empty. %1</source>
        <translation>
            <numerusform>%n célula ficou vazia. %1</numerusform>
            <numerusform>%n células ficaram vazias. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the strategy &apos;%1&apos; evolves players and scenarios for a game, not variants of one model; use &apos;modelgrove locate-bugs HUNT.yaml --out DIR&apos;</source>
        <translation>a estratégia &apos;%1&apos; evolui jogadores e cenários para um jogo, não variantes de um modelo; use &apos;modelgrove locate-bugs HUNT.yaml --out DIR&apos;</translation>
    </message>
    <message>
        <source>%1; what was found before that is saved</source>
        <translation>%1; o que foi encontrado antes disso está salvo</translation>
    </message>
    <message>
        <source>Interrupted; what was found so far is saved.</source>
        <translation>Interrompido; o que foi encontrado até agora está salvo.</translation>
    </message>
    <message>
        <source>The goal was not reached; --evaluations allows a longer search.</source>
        <translation>A meta não foi atingida; --evaluations permite uma busca mais longa.</translation>
    </message>
    <message>
        <source>%1 of %2 runs done</source>
        <translation>%1 de %2 execuções concluídas</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 com falha</translation>
    </message>
    <message>
        <source>%1 outdated</source>
        <translation>%1 a atualizar</translation>
    </message>
    <message>
        <source>%1 not yet run</source>
        <translation>%1 a executar</translation>
    </message>
    <message>
        <source>--out needs the name of a folder</source>
        <translation>--out precisa do nome de uma pasta</translation>
    </message>
    <message>
        <source>--shard cannot be &apos;%1&apos;; it takes I/N, with I from 1 to N</source>
        <translation>--shard não pode ser &apos;%1&apos;; aceita I/N, com I de 1 a N</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>%1 de %2 execuções</translation>
    </message>
    <message>
        <source>Runs that failed before were left as they are; --retry-failed runs them again, and &apos;experiment status&apos; says why they failed.</source>
        <translation>As execuções que já haviam falhado ficaram como estavam; --retry-failed as repete, e &apos;experiment status&apos; diz por que falharam.</translation>
    </message>
    <message>
        <source>Interrupted; the same command goes on from here.</source>
        <translation>Interrompido; o mesmo comando continua daqui.</translation>
    </message>
    <message numerus="yes">
        <source>Slurm has %n task(s) in the state %1</source>
        <translation>
            <numerusform>O Slurm tem %n tarefa no estado %1</numerusform>
            <numerusform>O Slurm tem %n tarefas no estado %1</numerusform>
        </translation>
    </message>
    <message>
        <source>No run is due, so nothing was submitted.</source>
        <translation>Não há execuções pendentes, então nada foi submetido.</translation>
    </message>
    <message>
        <source>Submitted job %1 (runs: %2, tasks: %3)</source>
        <translation>Job %1 submetido (execuções: %2, tarefas: %3)</translation>
    </message>
    <message>
        <source>a worker is started by &apos;experiment run&apos;</source>
        <translation>um worker é iniciado por &apos;experiment run&apos;</translation>
    </message>
    <message>
        <source>&apos;experiment&apos; needs one of: run, report, status, submit</source>
        <translation>&apos;experiment&apos; precisa de um destes: run, report, status, submit</translation>
    </message>
    <message>
        <source>--set takes NAME=VALUE, not &apos;%1&apos;</source>
        <translation>--set aceita NOME=VALOR, não &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this is an exploration, not a model; &apos;modelgrove evolve --evaluations 0&apos; writes out its models</source>
        <translation>isto é uma exploração, não um modelo; &apos;modelgrove evolve --evaluations 0&apos; grava os modelos dela</translation>
    </message>
    <message>
        <source>there is no level %1, because this file holds only one</source>
        <translation>não existe o nível %1, porque este arquivo contém apenas um</translation>
    </message>
    <message>
        <source>name the root&apos;s class with --set root=CLASS</source>
        <translation>indique a classe da raiz com --set root=CLASSE</translation>
    </message>
    <message>
        <source>name the root&apos;s class with --set root=CLASS; it may be one of: %1</source>
        <translation>indique a classe da raiz com --set root=CLASSE; pode ser uma destas: %1</translation>
    </message>
    <message>
        <source>the generator &apos;%1&apos;</source>
        <translation>o gerador &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the plugin for %1 is not installed properly</source>
        <translation>o plugin de %1 não está instalado corretamente</translation>
    </message>
    <message>
        <source>there is no generator &apos;%1&apos;; the generators are: %2</source>
        <translation>não existe o gerador &apos;%1&apos;; os geradores são: %2</translation>
    </message>
    <message>
        <source>the generator &apos;model&apos; needs a metamodel; name it with -m</source>
        <translation>o gerador &apos;model&apos; precisa de um metamodelo; indique-o com -m</translation>
    </message>
    <message>
        <source>the generator &apos;model&apos; has no parameter &apos;%1&apos;; it has: %2</source>
        <translation>o gerador &apos;model&apos; não tem o parâmetro &apos;%1&apos;; ele tem: %2</translation>
    </message>
    <message>
        <source>%1: %2 (not confirmed)</source>
        <translation>%1: %2 (sem confirmação)</translation>
    </message>
    <message>
        <source>scenario</source>
        <translation>cenário</translation>
    </message>
    <message>
        <source>player</source>
        <translation>jogador</translation>
    </message>
    <message>
        <source>suspect</source>
        <translation>suspeito</translation>
    </message>
    <message>
        <source>Playing duels</source>
        <translation>Jogando duelos</translation>
    </message>
    <message>
        <source>the part of Modelgrove that draws cannot be loaded: %1</source>
        <translation>não foi possível carregar a parte do Modelgrove que desenha: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor a command; the commands are: %2</source>
        <translation>&apos;%1&apos; não é um arquivo nem um comando; os comandos são: %2</translation>
    </message>
    <message>
        <source>the workbench needs a display, and there is none; &apos;modelgrove --help&apos; lists the commands that work without</source>
        <translation>o ambiente de trabalho precisa de uma tela, e não há nenhuma; &apos;modelgrove --help&apos; lista os comandos que funcionam sem ela</translation>
    </message>
    <message>
        <source>see &apos;modelgrove render --help&apos; for how to use this command</source>
        <translation>veja em &apos;modelgrove render --help&apos; como usar este comando</translation>
    </message>
    <message>
        <source>an internal fault ended the command: %1</source>
        <translation>uma falha interna encerrou o comando: %1</translation>
    </message>
    <message>
        <source>a mapping needs both a URI and the file or folder that it stands for</source>
        <translation>um mapeamento precisa de um URI e do arquivo ou pasta que ele representa</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be mapped here, because there is no such file or folder</source>
        <translation>não é possível mapear &apos;%1&apos; para cá, porque esse arquivo ou pasta não existe</translation>
    </message>
    <message>
        <source>There are no mappings. &apos;modelgrove map add URI PATH&apos; adds one.</source>
        <translation>Não há mapeamentos. &apos;modelgrove map add URI CAMINHO&apos; adiciona um.</translation>
    </message>
    <message>
        <source>--map cannot be &apos;%1&apos;; it takes URI=PATH</source>
        <translation>--map não pode ser &apos;%1&apos;; aceita URI=CAMINHO</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not mapped; &apos;modelgrove map list&apos; shows what is</source>
        <translation>&apos;%1&apos; não está mapeado; &apos;modelgrove map list&apos; mostra o que está</translation>
    </message>
    <message>
        <source>&apos;map&apos; takes one of these: list, add URI PATH, remove URI</source>
        <translation>&apos;map&apos; aceita um destes: list, add URI CAMINHO, remove URI</translation>
    </message>
    <message>
        <source>%1: %2; default %3</source>
        <translation>%1: %2; padrão: %3</translation>
    </message>
    <message>
        <source>generator %1: %2</source>
        <translation>gerador %1: %2</translation>
    </message>
    <message>
        <source>preset %1: %2</source>
        <translation>predefinição %1: %2</translation>
    </message>
    <message>
        <source>format %1: %2 (.%3)</source>
        <translation>formato %1: %2 (.%3)</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>objective %1: %2</source>
        <translation>objetivo %1: %2</translation>
    </message>
    <message>
        <source>the model has no object &apos;%1&apos;; --on takes an ID or a path such as //@parts.0</source>
        <translation>o modelo não tem o objeto &apos;%1&apos;; --on aceita um ID ou um caminho como //@parts.0</translation>
    </message>
    <message>
        <source>the query has no answer: %1</source>
        <translation>a consulta não tem resposta: %1</translation>
    </message>
    <message>
        <source>the answer is invalid: %1</source>
        <translation>a resposta é inválida: %1</translation>
    </message>
    <message>
        <source>--size cannot be &apos;%1&apos;; it takes WxH, such as 800x600, each from %2 to %3</source>
        <translation>--size não pode ser &apos;%1&apos;; aceita LxA, como 800x600, cada um de %2 a %3</translation>
    </message>
    <message>
        <source>previews are written as PNG, so the name must end in .png</source>
        <translation>as prévias são gravadas em PNG, então o nome deve terminar em .png</translation>
    </message>
    <message>
        <source>OpenGL is not available, so the picture was drawn without it</source>
        <translation>o OpenGL não está disponível, então a imagem foi desenhada sem ele</translation>
    </message>
    <message>
        <source>for the profile&apos;s preview, the name must end in .png or %1</source>
        <translation>para a prévia do perfil, o nome deve terminar em .png ou %1</translation>
    </message>
    <message>
        <source>for &apos;%1&apos;, the name must end in .%2</source>
        <translation>para &apos;%1&apos;, o nome deve terminar em .%2</translation>
    </message>
    <message>
        <source>--format is for a model with a preview of its domain</source>
        <translation>--format é para um modelo com prévia do seu domínio</translation>
    </message>
    <message>
        <source>--format cannot be &apos;%1&apos;; for this model it takes: %2</source>
        <translation>--format não pode ser &apos;%1&apos;; para este modelo, aceita: %2</translation>
    </message>
    <message>
        <source>the name of a picture must end in one of: %1</source>
        <translation>o nome de uma imagem deve terminar em um destes: %1</translation>
    </message>
    <message>
        <source>only the preview of a profile can be written as HTML</source>
        <translation>só a prévia de um perfil pode ser gravada em HTML</translation>
    </message>
    <message>
        <source>this rendering</source>
        <translation>esta renderização</translation>
    </message>
    <message>
        <source>an exploration gives a contact sheet, which takes neither --format nor --set</source>
        <translation>uma exploração gera uma folha de contato, que não aceita --format nem --set</translation>
    </message>
    <message numerus="yes">
        <source>Repair %1 removes %2 of %n violation(s):</source>
        <translation>
            <numerusform>O reparo %1 remove %2 de %n violação:</numerusform>
            <numerusform>O reparo %1 remove %2 de %n violações:</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to repair.</source>
        <translation>Não há nada a reparar.</translation>
    </message>
    <message numerus="yes">
        <source>No repair was found for the %n violation(s); &apos;modelgrove validate&apos; lists them.</source>
        <translation>
            <numerusform>Nenhum reparo foi encontrado para %n violação; &apos;modelgrove validate&apos; a mostra.</numerusform>
            <numerusform>Nenhum reparo foi encontrado para as %n violações; &apos;modelgrove validate&apos; as lista.</numerusform>
        </translation>
    </message>
    <message>
        <source>there is no repair %1; the last is %2</source>
        <translation>não existe o reparo %1; o último é o %2</translation>
    </message>
    <message>
        <source>clamped</source>
        <translation>limitado</translation>
    </message>
    <message>
        <source>widened to take in the seed</source>
        <translation>ampliado para abranger a semente</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>bloqueado</translation>
    </message>
    <message>
        <source>switched off by a mode</source>
        <translation>desativado por um modo</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>e mais %n</numerusform>
            <numerusform>e mais %n</numerusform>
        </translation>
    </message>
    <message>
        <source>left alone, and unique on new objects</source>
        <translation>inalterado, e único em novos objetos</translation>
    </message>
    <message>
        <source>no value has been seen</source>
        <translation>nenhum valor foi visto</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nome</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>links</source>
        <translation>ligações</translation>
    </message>
    <message>
        <source>children</source>
        <translation>filhos</translation>
    </message>
    <message>
        <source>Values that may vary (%1):</source>
        <translation>Valores que podem variar (%1):</translation>
    </message>
    <message>
        <source>Texts and structure (%1):</source>
        <translation>Textos e estrutura (%1):</translation>
    </message>
    <message>
        <source>%1 (switched off)</source>
        <translation>%1 (desativado)</translation>
    </message>
    <message>
        <source>Habits of this model, which variants keep up (%1):</source>
        <translation>Hábitos deste modelo, que as variantes mantêm (%1):</translation>
    </message>
    <message>
        <source>Constraints of the profile (%1):</source>
        <translation>Restrições do perfil (%1):</translation>
    </message>
    <message>
        <source>Dimensions, with this model&apos;s value and their bins (%1):</source>
        <translation>Dimensões, com o valor deste modelo e suas faixas (%1):</translation>
    </message>
    <message>
        <source>Likeness to the favourites, or to the seed while there are none</source>
        <translation>Semelhança com as favoritas, ou com a semente enquanto não houver nenhuma</translation>
    </message>
    <message>
        <source>Objectives (%1):</source>
        <translation>Objetivos (%1):</translation>
    </message>
    <message>
        <source>Parameters of this kind of model, for --set (%1):</source>
        <translation>Parâmetros deste tipo de modelo, para --set (%1):</translation>
    </message>
    <message>
        <source>Axes: %1</source>
        <translation>Eixos: %1</translation>
    </message>
    <message>
        <source>Objects: %1 (%2)</source>
        <translation>Objetos: %1 (%2)</translation>
    </message>
    <message>
        <source>Profile: %1</source>
        <translation>Perfil: %1</translation>
    </message>
    <message>
        <source>Also learnt from: %1</source>
        <translation>Também aprendido de: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Nota: %1</translation>
    </message>
    <message>
        <source>Less is better on %1, so those values are negated in the tests across problems.</source>
        <translation>Em %1, menos é melhor, então esses valores têm o sinal invertido nos testes entre problemas.</translation>
    </message>
    <message>
        <source>Blocked by problem and run</source>
        <translation>Em blocos por problema e execução</translation>
    </message>
    <message>
        <source>Blocked by problem, on the means of the runs</source>
        <translation>Em blocos por problema, sobre as médias das execuções</translation>
    </message>
    <message>
        <source>Problem %1</source>
        <translation>Problema %1</translation>
    </message>
    <message>
        <source>it has %1 results after %2 evaluations</source>
        <translation>ela tem %1 resultados após %2 avaliações</translation>
    </message>
    <message>
        <source>two runs from one random seed differ; take all chance from the Random that you are given, and let no order depend on addresses</source>
        <translation>duas execuções com a mesma semente aleatória diferem; tire todo o acaso do Random que você recebe, e não deixe nenhuma ordem depender de endereços</translation>
    </message>
    <message>
        <source>runs from two random seeds are the same</source>
        <translation>execuções com duas sementes aleatórias são iguais</translation>
    </message>
    <message>
        <source>a run that was saved and opened differs from an unbroken one; save() and restore() must cover all that the strategy remembers, also in the middle of a batch</source>
        <translation>uma execução salva e reaberta difere de uma ininterrupta; save() e restore() devem cobrir tudo o que a estratégia memoriza, inclusive no meio de um lote</translation>
    </message>
    <message>
        <source>its results are all the same</source>
        <translation>seus resultados são todos iguais</translation>
    </message>
    <message>
        <source>a result breaks a lock; reconsider() must pass every individual that it keeps through adopt()</source>
        <translation>um resultado viola um bloqueio; reconsider() deve passar por adopt() todo indivíduo que mantiver</translation>
    </message>
    <message>
        <source>a result breaks a rule that the seed keeps</source>
        <translation>um resultado viola uma regra que a semente cumpre</translation>
    </message>
    <message>
        <source>it has no results after it has stopped</source>
        <translation>ela não tem resultados depois de parar</translation>
    </message>
    <message>
        <source>it ended before it was asked to. %1</source>
        <translation>ela terminou antes que isso fosse pedido. %1</translation>
    </message>
    <message>
        <source>it was asked to stop after %1 evaluations, and went on to %2</source>
        <translation>ela deveria parar após %1 avaliações, e continuou até %2</translation>
    </message>
    <message>
        <source>Checks that a strategy repeats, resumes, keeps locks and stops, with each of its presets.</source>
        <translation>Verifica se uma estratégia se repete, retoma, respeita bloqueios e para, com cada uma de suas predefinições.</translation>
    </message>
    <message>
        <source>A plugin&apos;s file, or the id of a strategy.</source>
        <translation>O arquivo de um plugin, ou o id de uma estratégia.</translation>
    </message>
    <message>
        <source>Seed models. Without any, the examples serve.</source>
        <translation>Modelos semente. Sem nenhum, usam-se os exemplos.</translation>
    </message>
    <message>
        <source>A metamodel that is not found by itself; repeatable.</source>
        <translation>Um metamodelo que não é encontrado automaticamente; repetível.</translation>
    </message>
    <message>
        <source>In place of the profile beside the metamodel.</source>
        <translation>No lugar do perfil ao lado do metamodelo.</translation>
    </message>
    <message>
        <source>Objectives to search by.</source>
        <translation>Objetivos que orientam a busca.</translation>
    </message>
    <message>
        <source>Let the profile&apos;s commands run.</source>
        <translation>Permitir a execução dos comandos do perfil.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostrar esta ajuda.</translation>
    </message>
    <message>
        <source>this is not a strategy plugin</source>
        <translation>isto não é um plugin de estratégia</translation>
    </message>
    <message>
        <source>the examples are not installed, so name a model</source>
        <translation>os exemplos não estão instalados, então indique um modelo</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
    <message>
        <source>the clipboard holds no objects: %1</source>
        <translation>a área de transferência não contém objetos: %1</translation>
    </message>
    <message>
        <source>%1 has no place for %2</source>
        <translation>%1 não tem lugar para %2</translation>
    </message>
    <message>
        <source>%1 (unknown)</source>
        <translation>%1 (desconhecido)</translation>
    </message>
    <message>
        <source>%1: %2 at %3</source>
        <translation>%1: %2 em %3</translation>
    </message>
    <message>
        <source>Runs finished: %L1 of %L2</source>
        <translation>Execuções concluídas: %L1 de %L2</translation>
    </message>
    <message>
        <source>Failed: %L1</source>
        <translation>Com falha: %L1</translation>
    </message>
    <message>
        <source>The results cannot be read.</source>
        <translation>Não foi possível ler os resultados.</translation>
    </message>
    <message>
        <source>Reading the results…</source>
        <translation>Lendo os resultados…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>Runs: %L1</source>
        <translation>Execuções: %L1</translation>
    </message>
    <message>
        <source>Results go into %1</source>
        <translation>Os resultados vão para %1</translation>
    </message>
    <message>
        <source>New experiment</source>
        <translation>Novo experimento</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Retomar</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Executar</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Parando…</translation>
    </message>
    <message>
        <source>Choose the Folder for the Results</source>
        <translation>Escolher a pasta dos resultados</translation>
    </message>
    <message>
        <source>Export the Report</source>
        <translation>Exportar o relatório</translation>
    </message>
    <message>
        <source>report.html, the figures and the tables are in %1.</source>
        <translation>report.html, as figuras e as tabelas estão em %1.</translation>
    </message>
    <message>
        <source>Save the Experiment, Without the File&apos;s Comments</source>
        <translation>Salvar o experimento, sem os comentários do arquivo</translation>
    </message>
    <message>
        <source>Save the Experiment</source>
        <translation>Salvar o experimento</translation>
    </message>
    <message>
        <source>Experiments (*.yaml *.yml)</source>
        <translation>Experimentos (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>Salvar as alterações em %1?</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;Não salvar</translation>
    </message>
    <message>
        <source>Give every problem and strategy a name.</source>
        <translation>Dê um nome a cada problema e estratégia.</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; is used twice.</source>
        <translation>O nome &apos;%1&apos; é usado duas vezes.</translation>
    </message>
    <message>
        <source>Every strategy is run on every problem, once for each random seed and on the same budget.</source>
        <translation>Cada estratégia é executada em cada problema, uma vez por semente aleatória e com o mesmo orçamento.</translation>
    </message>
    <message>
        <source>Add Problem</source>
        <translation>Adicionar problema</translation>
    </message>
    <message>
        <source>Add Strategy</source>
        <translation>Adicionar estratégia</translation>
    </message>
    <message>
        <source>By default, the name of the file</source>
        <translation>Por padrão, o nome do arquivo</translation>
    </message>
    <message>
        <source>The runs of each strategy on each problem. Tests need five or more.</source>
        <translation>As execuções de cada estratégia em cada problema. Os testes precisam de cinco ou mais.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Random seeds</source>
        <translation>Sementes aleatórias</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>De um arquivo…</translation>
    </message>
    <message>
        <source>Start the runs from a model in any known format</source>
        <translation>Iniciar as execuções a partir de um modelo em qualquer formato conhecido</translation>
    </message>
    <message>
        <source>Choose Seed Models</source>
        <translation>Escolher modelos semente</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>Exemplo: %1</translation>
    </message>
    <message>
        <source>Take this out of the experiment</source>
        <translation>Retirar isto do experimento</translation>
    </message>
    <message>
        <source>Add a problem: a model for the runs to start from.</source>
        <translation>Adicione um problema: um modelo do qual partem as execuções.</translation>
    </message>
    <message>
        <source>Add the strategies that you want to compare.</source>
        <translation>Adicione as estratégias que você quer comparar.</translation>
    </message>
    <message>
        <source>What the strategies are to improve</source>
        <translation>O que as estratégias devem melhorar</translation>
    </message>
    <message>
        <source>The dimensions of the archive that measures coverage and QD score</source>
        <translation>As dimensões do acervo que mede a cobertura e a pontuação QD</translation>
    </message>
    <message>
        <source>Name in the report</source>
        <translation>Nome no relatório</translation>
    </message>
    <message>
        <source>The most telling measure</source>
        <translation>A medida mais reveladora</translation>
    </message>
    <message>
        <source>Archive axes</source>
        <translation>Eixos do acervo</translation>
    </message>
    <message>
        <source>Compare by</source>
        <translation>Comparar por</translation>
    </message>
    <message>
        <source>QD offset</source>
        <translation>Offset de QD</translation>
    </message>
    <message>
        <source>A fitness that every variant beats. A cell adds to the QD score by how far it does.</source>
        <translation>Uma aptidão que toda variante supera. Cada célula soma à pontuação QD o quanto a supera.</translation>
    </message>
    <message>
        <source>The worst value of each objective, such as 0; 250</source>
        <translation>O pior valor de cada objetivo, como 0; 250</translation>
    </message>
    <message>
        <source>Hypervolume from</source>
        <translation>Hipervolume desde</translation>
    </message>
    <message>
        <source>Profile…</source>
        <translation>Perfil…</translation>
    </message>
    <message>
        <source>Use another profile than the one beside the metamodel</source>
        <translation>Usar um perfil diferente do que está ao lado do metamodelo</translation>
    </message>
    <message>
        <source>Profiles (*.yaml *.yml)</source>
        <translation>Perfis (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Metamodel…</source>
        <translation>Metamodelo…</translation>
    </message>
    <message>
        <source>Name a metamodel that is not found by itself</source>
        <translation>Indicar um metamodelo que não é encontrado automaticamente</translation>
    </message>
    <message>
        <source>Metamodels (*.ecore)</source>
        <translation>Metamodelos (*.ecore)</translation>
    </message>
    <message>
        <source>evaluations</source>
        <translation>avaliações</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>Unit of the budget</source>
        <translation>Unidade do orçamento</translation>
    </message>
    <message>
        <source>A simulated designer stars variants</source>
        <translation>Um designer simulado favorita variantes</translation>
    </message>
    <message>
        <source>It stands in for the person, so that interactive strategies can be compared</source>
        <translation>Ele faz o papel da pessoa, para que estratégias interativas possam ser comparadas</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrelas</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruído</translation>
    </message>
    <message>
        <source>Target…</source>
        <translation>Alvo…</translation>
    </message>
    <message>
        <source>The model that it has in mind; else each run draws one</source>
        <translation>O modelo que ele tem em mente; senão, cada execução sorteia um</translation>
    </message>
    <message>
        <source>Choose the Designer&apos;s Target</source>
        <translation>Escolher o alvo do designer</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>alvo %1</translation>
    </message>
    <message>
        <source>Error in %1: %2</source>
        <translation>Erro em %1: %2</translation>
    </message>
    <message>
        <source>Similarity to the seed</source>
        <translation>Similaridade com a semente</translation>
    </message>
    <message>
        <source>None, so no coverage or QD score</source>
        <translation>Nenhum, logo sem cobertura nem pontuação QD</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Seções</translation>
    </message>
    <message>
        <source>Save the Figure</source>
        <translation>Salvar a figura</translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation>SVG (*.svg)</translation>
    </message>
    <message>
        <source>Save SVG…</source>
        <translation>Salvar SVG…</translation>
    </message>
    <message>
        <source>Save this figure for print</source>
        <translation>Salvar esta figura para impressão</translation>
    </message>
    <message>
        <source>The table is on the clipboard.</source>
        <translation>A tabela está na área de transferência.</translation>
    </message>
    <message>
        <source>Copy CSV</source>
        <translation>Copiar CSV</translation>
    </message>
    <message>
        <source>Copy this table with its numbers in full</source>
        <translation>Copiar esta tabela com os números completos</translation>
    </message>
    <message>
        <source>Copy LaTeX</source>
        <translation>Copiar LaTeX</translation>
    </message>
    <message>
        <source>Copy this table for a paper</source>
        <translation>Copiar esta tabela para um artigo</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open this model in a tab</source>
        <translation>Abrir este modelo em uma aba</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Predefinição</translation>
    </message>
    <message>
        <source>No preset</source>
        <translation>Sem predefinição</translation>
    </message>
    <message>
        <source>Preset: %1</source>
        <translation>Predefinição: %1</translation>
    </message>
    <message>
        <source>Set values, or list several to compare them</source>
        <translation>Defina valores, ou liste vários para compará-los</translation>
    </message>
    <message>
        <source>Several values with spaces between them, such as 0.1 0.3, are each tried.</source>
        <translation>Com vários valores separados por espaços, como 0.1 0.3, cada um é testado.</translation>
    </message>
    <message>
        <source>these values make more than %1 combinations</source>
        <translation>estes valores geram mais de %1 combinações</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Erro: %1</translation>
    </message>
    <message>
        <source>%1 variants</source>
        <translation>%1 variantes</translation>
    </message>
    <message>
        <source>How long to evolve</source>
        <translation>Por quanto tempo evoluir</translation>
    </message>
    <message>
        <source>How many variants each press of Evolve tries</source>
        <translation>Quantas variantes são testadas a cada clique em Evoluir</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>Pais</translation>
    </message>
    <message>
        <source>Star one or several. With none, Evolve breeds from the selected variant.</source>
        <translation>Favorite uma ou várias. Sem nenhuma, Evoluir parte da variante selecionada.</translation>
    </message>
    <message>
        <source>A parent of the next generation</source>
        <translation>Um dos pais da próxima geração</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>Set variants aside to return to them.</source>
        <translation>Separe variantes para voltar a elas.</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Star the ones you like, then press Evolve for more like them.</source>
        <translation>Marque as suas preferidas.</translation>
    </message>
    <message>
        <source>Star one to move on from it, or press Evolve for another.</source>
        <translation>Favorite uma para prosseguir a partir dela, ou pressione Evoluir para ver outra.</translation>
    </message>
    <message>
        <source>It takes too many steps to be worked out for every variant.</source>
        <translation>São passos demais para calcular isto em cada variante.</translation>
    </message>
    <message>
        <source>It cannot be worked out: %1</source>
        <translation>Não é possível calcular: %1</translation>
    </message>
    <message>
        <source>It must give a number or a boolean, and it gives %1.</source>
        <translation>Deve resultar em um número ou um booleano, mas resulta em %1.</translation>
    </message>
    <message>
        <source>It has no value on the selected variant: %1</source>
        <translation>Não tem valor na variante selecionada: %1</translation>
    </message>
    <message>
        <source>On the selected variant it is %1.</source>
        <translation>Na variante selecionada, o valor é %1.</translation>
    </message>
    <message>
        <source>The selected variant has no %1 to try it on.</source>
        <translation>A variante selecionada não tem nenhum objeto %1 em que testar.</translation>
    </message>
    <message>
        <source>It holds in the selected variant, for %L1 of %L1 objects.</source>
        <translation>Vale na variante selecionada, para %L1 de %L1 objetos.</translation>
    </message>
    <message>
        <source>In the selected variant it fails for %L1 of %L2 objects, such as %3.</source>
        <translation>Na variante selecionada, falha para %L1 de %L2 objetos, como %3.</translation>
    </message>
    <message>
        <source>Locked, with all that is in it</source>
        <translation>Bloqueado, com todo o seu conteúdo</translation>
    </message>
    <message>
        <source>Locked, because it lies in a locked element</source>
        <translation>Bloqueado, porque está em um elemento bloqueado</translation>
    </message>
    <message>
        <source>Locked; what is in it may vary</source>
        <translation>Bloqueado; seu conteúdo pode variar</translation>
    </message>
    <message>
        <source>Nothing varies but this</source>
        <translation>Só isto varia</translation>
    </message>
    <message>
        <source>Locked, because only another element varies</source>
        <translation>Bloqueado, porque só outro elemento varia</translation>
    </message>
    <message>
        <source>Some of its features are locked or clamped</source>
        <translation>Algumas de suas características estão bloqueadas ou limitadas</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Bloquear</translation>
    </message>
    <message>
        <source>Lock with &amp;Contents</source>
        <translation>Bloquear com o &amp;conteúdo</translation>
    </message>
    <message>
        <source>Lock a &amp;Feature</source>
        <translation>Bloquear &amp;uma característica</translation>
    </message>
    <message>
        <source>&amp;Unlock</source>
        <translation>&amp;Desbloquear</translation>
    </message>
    <message>
        <source>Vary &amp;Only This</source>
        <translation>Variar &amp;só isto</translation>
    </message>
    <message>
        <source>Vary the &amp;Rest Too</source>
        <translation>Variar também o &amp;resto</translation>
    </message>
    <message>
        <source>Lock &amp;Here</source>
        <translation>Bloquear &amp;aqui</translation>
    </message>
    <message>
        <source>Unlock Every %1</source>
        <translation>Desbloquear cada %1</translation>
    </message>
    <message>
        <source>Lock Every %1</source>
        <translation>Bloquear cada %1</translation>
    </message>
    <message>
        <source>Vary Only %1</source>
        <translation>Variar só %1</translation>
    </message>
    <message>
        <source>Vary the Other Features Too</source>
        <translation>Variar também as outras características</translation>
    </message>
    <message>
        <source>the metamodel no longer has %1</source>
        <translation>o metamodelo não tem mais %1</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2 a %3</translation>
    </message>
    <message>
        <source>Write Ranges into the Metamodel</source>
        <translation>Gravar intervalos no metamodelo</translation>
    </message>
    <message>
        <source>Add these ranges to %1 as annotations?

%2

Nothing else in it changes. Once it is saved, the models that use it are read anew: they lose their undo history, and their explorations start again.</source>
        <translation>Adicionar estes intervalos a %1 como anotações?

%2

Nada mais muda nele. Depois de salvo, os modelos que o usam são lidos de novo: eles perdem o histórico de desfazer, e suas explorações recomeçam.</translation>
    </message>
    <message>
        <source>&amp;Write</source>
        <translation>&amp;Gravar</translation>
    </message>
    <message>
        <source>no range was written, because %1</source>
        <translation>nenhum intervalo foi gravado, porque %1</translation>
    </message>
    <message>
        <source>There is no range to write. Only those that are inferred or in the profile are written, and never into a metamodel that comes with Modelgrove.</source>
        <translation>Não há intervalo a gravar. Só são gravados os inferidos ou os do perfil, e nunca em um metamodelo que acompanha o Modelgrove.</translation>
    </message>
    <message>
        <source>Write Ranges</source>
        <translation>Gravar intervalos</translation>
    </message>
    <message>
        <source>The ranges are in the tab of %1. Save it to keep them.</source>
        <translation>Os intervalos estão na aba de %1. Salve-a para mantê-los.</translation>
    </message>
    <message>
        <source>The ranges were written into %1.</source>
        <translation>Os intervalos foram gravados em %1.</translation>
    </message>
    <message>
        <source>Update Links</source>
        <translation>Atualizar ligações</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Export Pictures and Media</source>
        <translation>Exportar imagens e mídia</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>O que exportar</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>This kind of model has no pictures or media of its own to export.</source>
        <translation>Este tipo de modelo não tem imagens nem mídia próprias para exportar.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Save the replay as a GIF, a film strip or pictures</source>
        <translation>Salvar o replay como GIF, tira de filme ou imagens</translation>
    </message>
    <message>
        <source>Scenario: %1</source>
        <translation>Cenário: %1</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Jogador: %1</translation>
    </message>
    <message>
        <source>Trace: %1</source>
        <translation>Rastro: %1</translation>
    </message>
    <message>
        <source>This game has no replay here. To see the duel in it, use the seed %1.</source>
        <translation>Este jogo não tem replay aqui. Para ver o duelo nele, use a semente %1.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>Drag to orbit, turn the wheel to zoom, and double-click to reset</source>
        <translation>Arraste para orbitar, gire a roda para dar zoom e clique duas vezes para redefinir</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Escuro</translation>
    </message>
    <message>
        <source>&amp;Black</source>
        <translation>&amp;Preto</translation>
    </message>
    <message>
        <source>&amp;Grey</source>
        <translation>&amp;Cinza</translation>
    </message>
    <message>
        <source>&amp;Sky</source>
        <translation>Cé&amp;u</translation>
    </message>
    <message>
        <source>&amp;Other…</source>
        <translation>&amp;Outro…</translation>
    </message>
    <message>
        <source>Play All from the &amp;Start</source>
        <translation>Reproduzir tudo desde o &amp;início</translation>
    </message>
    <message>
        <source>Hold Each at Its Best &amp;Moment</source>
        <translation>Parar cada uma no melhor &amp;momento</translation>
    </message>
    <message>
        <source>Show &amp;Guides, Such as Emitters</source>
        <translation>Mostrar &amp;guias, como emissores</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <translation>&amp;Fundo</translation>
    </message>
    <message>
        <source>&amp;Reset the Camera</source>
        <translation>&amp;Redefinir a câmera</translation>
    </message>
    <message>
        <source>This command does not run, because its profile has no file:
%1</source>
        <translation>Este comando não é executado, porque seu perfil não tem arquivo:
%1</translation>
    </message>
    <message>
        <source>The profile %1 wants to run this command:

%2

It can do all that you can do on this computer. Allow it only if you trust where the profile came from.</source>
        <translation>O perfil %1 quer executar este comando:

%2

Ele pode fazer tudo o que você pode fazer neste computador. Só permita se você confiar na origem do perfil.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Como o &amp;sistema</translation>
    </message>
    <message>
        <source>The language changes the next time that you start Modelgrove.</source>
        <translation>O idioma mudará na próxima vez que você iniciar o Modelgrove.</translation>
    </message>
    <message>
        <source>The plugin for %1 is not installed properly.</source>
        <translation>O plugin de %1 não está instalado corretamente.</translation>
    </message>
    <message>
        <source>%1 is built in, so there is no file to open.</source>
        <translation>%1 é embutido, então não há arquivo para abrir.</translation>
    </message>
    <message>
        <source>none of the %L1 variants that were tried is better than the seed</source>
        <translation>nenhuma das %L1 variantes testadas é melhor que a semente</translation>
    </message>
    <message>
        <source>a newer Modelgrove wrote this file in format version %1, and this one reads only up to %2</source>
        <translation>um Modelgrove mais recente gravou este arquivo na versão %1 do formato, e este só lê até a %2</translation>
    </message>
    <message>
        <source>this file does not state the version of its format as a whole number</source>
        <translation>este arquivo não indica a versão do seu formato com um número inteiro</translation>
    </message>
    <message>
        <source>the classes together inherit more than the limit of %1 super types and features</source>
        <translation>as classes herdam ao todo mais que o limite de %1 supertipos e características</translation>
    </message>
    <message>
        <source>more than the limit of %1 files each name the next as their metamodel</source>
        <translation>uma cadeia de arquivos que indicam o seguinte como seu metamodelo passa do limite de %1</translation>
    </message>
    <message>
        <source>this model is in version %1 of its language, and this Modelgrove reads only up to %2 (%3); open it with a newer Modelgrove</source>
        <translation>este modelo usa a versão %1 da sua linguagem, e este Modelgrove só lê até a %2 (%3); abra-o com um Modelgrove mais recente</translation>
    </message>
    <message>
        <source>the URI mappings need an object &apos;mappings&apos;</source>
        <translation>os mapeamentos de URI precisam de um objeto &apos;mappings&apos;</translation>
    </message>
    <message>
        <source>%1; correct or remove this file</source>
        <translation>%1; corrija ou remova este arquivo</translation>
    </message>
    <message>
        <source>search cannot take a model that is nested deeper than the limit of %1 levels</source>
        <translation>a busca não aceita um modelo aninhado além do limite de %1 níveis</translation>
    </message>
    <message>
        <source>%1 strategies on %2 problems make more than the limit of %3 pairs to test</source>
        <translation>%1 estratégias em %2 problemas passam do limite de %3 pares a testar</translation>
    </message>
    <message>
        <source>a table of results may have %1 MiB at most</source>
        <translation>uma tabela de resultados pode ter no máximo %1 MiB</translation>
    </message>
    <message>
        <source>a value is longer than the limit of %1 MiB</source>
        <translation>um valor passa do limite de %1 MiB</translation>
    </message>
    <message>
        <source>&apos;%1&apos; should be a whole number, and is &apos;%2&apos;</source>
        <translation>&apos;%1&apos; deveria ser um número inteiro, e é &apos;%2&apos;</translation>
    </message>
    <message>
        <source>a diagram file cannot be larger than %1 MiB</source>
        <translation>um arquivo de diagrama não pode passar de %1 MiB</translation>
    </message>
    <message>
        <source>After --, the words that follow &apos;modelgrove&apos;; the last is the one to complete</source>
        <translation>Depois de --, as palavras que vêm após &apos;modelgrove&apos;; a última é a que se completa</translation>
    </message>
    <message>
        <source>Tell a shell what may come next on a command line</source>
        <translation>Informa a um shell o que pode vir a seguir em uma linha de comando</translation>
    </message>
    <message>
        <source>it is not well-formed XML in Unicode or Latin-1; open it in a tab and try again</source>
        <translation>não é XML bem formado em Unicode ou Latin-1; abra-o em uma aba e tente de novo</translation>
    </message>
    <message>
        <source>Goes as intended with</source>
        <translation>Corre como previsto com</translation>
    </message>
    <message>
        <source>Suspicion is Ochiai&apos;s coefficient: 1 for an element that is in every failing trace and in no passing one. It is also 1 where changing the element has mended a finding. Bold ones are a finding&apos;s suspects.</source>
        <translation>A suspeita é o coeficiente de Ochiai: 1 para um elemento que está em todos os rastros com falha e em nenhum correto. Também é 1 se alterar o elemento corrigiu um achado. Em negrito, os suspeitos de um achado.</translation>
    </message>
    <message>
        <source>%1: %2, as in most others of its class</source>
        <translation>%1: %2, como na maioria dos outros da sua classe</translation>
    </message>
    <message>
        <source>remedy</source>
        <translation>correção</translation>
    </message>
    <message>
        <source>What a run names is compared with the elements that the bug has changed. The best trace names all its elements. The ranking names those of each finding&apos;s trace that reach %1% of the highest suspicion in it, and at most %2; or else the element whose remedy mends the finding. To name nothing scores 0.</source>
        <translation>O que uma execução aponta é comparado com os elementos que o bug alterou. O melhor rastro aponta todos os seus elementos. O ranking aponta, do rastro de cada achado, os que atingem %1% da maior suspeita nele, e no máximo %2; ou então o elemento cuja correção resolve o achado. Não apontar nada vale 0.</translation>
    </message>
    <message>
        <source>A task was given up, because there is not enough memory.</source>
        <translation>Uma tarefa foi abandonada porque não há memória suficiente.</translation>
    </message>
    <message>
        <source>An internal fault ended a task: %1</source>
        <translation>Uma falha interna encerrou uma tarefa: %1</translation>
    </message>
    <message>
        <source>every tile of the layer &apos;%1&apos; counts as a wall</source>
        <translation>todos os tiles da camada &apos;%1&apos; contam como parede</translation>
    </message>
    <message>
        <source>no tile of the layer &apos;%1&apos; counts as a wall</source>
        <translation>nenhum tile da camada &apos;%1&apos; conta como parede</translation>
    </message>
    <message>
        <source>these tiles of the layer &apos;%1&apos; count as walls: %2</source>
        <translation>estes tiles da camada &apos;%1&apos; contam como paredes: %2</translation>
    </message>
    <message>
        <source>%1; the options &apos;layer&apos; and &apos;walls&apos; change that</source>
        <translation>%1; as opções &apos;layer&apos; e &apos;walls&apos; mudam isso</translation>
    </message>
    <message>
        <source>the preview of &apos;%1&apos; leaves out what the prefab keeps: %2</source>
        <translation>a prévia de &apos;%1&apos; omite o que o prefab mantém: %2</translation>
    </message>
    <message>
        <source>Any DSL</source>
        <translation>Qualquer DSL</translation>
    </message>
    <message>
        <source>Vary a text adventure, whose language has no plugin</source>
        <translation>Varia uma aventura de texto, cuja linguagem não tem plugin</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the name of a field in Unity</source>
        <translation>&apos;%1&apos; não pode ser o nome de um campo no Unity</translation>
    </message>
    <message>
        <source>All</source>
        <comment>triggers</comment>
        <translation>Todos</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sem limite</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>of the metamodel&apos;s rules for the class %1</source>
        <translation>as regras do metamodelo para a classe %1 seriam violadas</translation>
    </message>
    <message>
        <source>of the size that the profile asks for</source>
        <translation>o tamanho que o perfil pede não seria respeitado</translation>
    </message>
    <message>
        <source>of the domain&apos;s own rules</source>
        <translation>as regras do próprio domínio seriam violadas</translation>
    </message>
    <message>
        <source>of the rule &apos;%1&apos;</source>
        <translation>a regra &apos;%1&apos; seria violada</translation>
    </message>
    <message>
        <source>%1 evaluations, %2 of %3 filled, mean fitness %L4</source>
        <translation>%1 avaliações, %2 de %3 preenchidas, aptidão média %L4</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPÇÕES</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>COMANDO</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>OBRIGATÓRIO</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>this was not expected: %1</source>
        <translation>isto não era esperado: %1</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>falta %1</translation>
    </message>
    <message>
        <source>%1 needs a value</source>
        <translation>%1 precisa de um valor</translation>
    </message>
    <message>
        <source>%1 can be given only once</source>
        <translation>%1 só pode ser dado uma vez</translation>
    </message>
    <message>
        <source>&apos;%1&apos; still uses %2, so those changes must be taken over first</source>
        <translation>&apos;%1&apos; ainda usa %2, então essas alterações devem ser incorporadas primeiro</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 em %2, %3</translation>
    </message>
    <message>
        <source>None yet: …%1</source>
        <translation>Nenhuma ainda: …%1</translation>
    </message>
    <message>
        <source>The part &apos;%1&apos; was removed</source>
        <translation>A parte &apos;%1&apos; foi removida</translation>
    </message>
    <message>
        <source>The part &apos;%1&apos; was added</source>
        <translation>A parte &apos;%1&apos; foi adicionada</translation>
    </message>
    <message>
        <source>The part &apos;%1&apos; differs; --set &apos;%2=%3&apos; lists how</source>
        <translation>A parte &apos;%1&apos; difere; --set &apos;%2=%3&apos; mostra em quê</translation>
    </message>
    <message>
        <source>nothing was saved, because with at least 32 cells each way the level would pass the limit of %1 cells</source>
        <translation>nada foi salvo, porque com pelo menos 32 células de cada lado o nível passaria do limite de %1 células</translation>
    </message>
</context>
<context>
    <name>modelgrove::art::UiPlugin</name>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>The room that the walk has come to.</source>
        <translation>A sala a que o passeio chegou.</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galeria</translation>
    </message>
</context>
<context>
    <name>modelgrove::juice::UiPlugin</name>
    <message>
        <source>Stage</source>
        <translation>Palco</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::Board</name>
    <message>
        <source>Resize Level</source>
        <translation>Redimensionar nível</translation>
    </message>
    <message>
        <source>Objects that lay outside the new size were removed: %L1.</source>
        <translation>Objetos removidos por ficarem fora do novo tamanho: %L1.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>One cell was left as it is. %1</source>
        <translation>Uma célula ficou como estava. %1</translation>
    </message>
    <message>
        <source>%L1 cells were left as they are. %2</source>
        <translation>%L1 células ficaram como estavam. %2</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::Canvas</name>
    <message>
        <source>Canvas</source>
        <translation>Tela</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::Dialogue</name>
    <message>
        <source>Accept Suggestion</source>
        <translation>Aceitar sugestão</translation>
    </message>
    <message>
        <source>Accept Part of Suggestion</source>
        <translation>Aceitar parte da sugestão</translation>
    </message>
    <message>
        <source>What you accepted cuts the path from the entry to the exit.</source>
        <translation>O que você aceitou corta o caminho da entrada à saída.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::DialoguePanel</name>
    <message>
        <source>When to suggest</source>
        <translation>Quando sugerir</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Sugestões</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Avançado</translation>
    </message>
    <message>
        <source>Best of each kind</source>
        <translation>Melhor de cada tipo</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>%L1%: less of it to the left, and more to the right</source>
        <translation>%L1%: menos à esquerda, mais à direita</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Stay close to what you have drawn</source>
        <translation>Ficar perto do que você desenhou</translation>
    </message>
    <message>
        <source>Try something unlike what you have drawn</source>
        <translation>Tentar algo diferente do que você desenhou</translation>
    </message>
    <message>
        <source>Follow the guidelines that you choose below</source>
        <translation>Seguir as diretrizes que você escolher abaixo</translation>
    </message>
    <message>
        <source>Yours / suggested</source>
        <translation>Seu / sugerido</translation>
    </message>
    <message>
        <source>How much of each your level has, above, and how much it would have with the suggestion, below</source>
        <translation>Quanto de cada uma o seu nível tem, em cima, e quanto teria com a sugestão, embaixo</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>Diretrizes</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Busca</translation>
    </message>
    <message>
        <source>Quick to best</source>
        <translation>Rápida a melhor</translation>
    </message>
    <message>
        <source>Better suggestions take longer</source>
        <translation>Sugestões melhores demoram mais</translation>
    </message>
    <message>
        <source>Beyond focus</source>
        <translation>Além do foco</translation>
    </message>
    <message>
        <source>How far suggestions may leave the focus</source>
        <translation>Até onde as sugestões podem sair do foco</translation>
    </message>
    <message>
        <source>Cells: %L1</source>
        <translation>Células: %L1</translation>
    </message>
    <message>
        <source>May join separate regions</source>
        <translation>Pode unir regiões separadas</translation>
    </message>
    <message>
        <source>Let a suggestion connect parts that you have kept apart</source>
        <translation>Permitir que uma sugestão conecte partes que você manteve separadas</translation>
    </message>
    <message>
        <source>Published algorithm</source>
        <translation>Algoritmo publicado</translation>
    </message>
    <message>
        <source>Search exactly as the 3Buddy paper does, which gives rougher results</source>
        <translation>Buscar exatamente como no artigo do 3Buddy, o que dá resultados mais brutos</translation>
    </message>
    <message>
        <source>Reveal the rest</source>
        <translation>Revelar o resto</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::Gesture</name>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation>Desenhar linha</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>Desenhar retângulo</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Preencher</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Only the selected cells can be painted.</source>
        <translation>Só as células selecionadas podem ser pintadas.</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>Limpar seleção</translation>
    </message>
    <message>
        <source>Move Cells</source>
        <translation>Mover células</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Posicionar %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::LevelMenu</name>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Nível</translation>
    </message>
    <message>
        <source>&amp;Tool</source>
        <translation>&amp;Ferramenta</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>P&amp;incel</translation>
    </message>
    <message>
        <source>Paint freehand</source>
        <translation>Pintar à mão livre</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Linha</translation>
    </message>
    <message>
        <source>Draw a straight hall or wall</source>
        <translation>Desenhar um corredor ou uma parede em linha reta</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Retângulo</translation>
    </message>
    <message>
        <source>Draw a room or a block</source>
        <translation>Desenhar uma sala ou um bloco</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Preencher</translation>
    </message>
    <message>
        <source>Fill a connected area</source>
        <translation>Preencher uma área conectada</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Borracha</translation>
    </message>
    <message>
        <source>Turn floor back into wall</source>
        <translation>Transformar piso de volta em parede</translation>
    </message>
    <message>
        <source>&amp;Pick Tile</source>
        <translation>&amp;Capturar tile</translation>
    </message>
    <message>
        <source>Take the tile under the pointer</source>
        <translation>Pegar o tile sob o ponteiro</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Selecionar</translation>
    </message>
    <message>
        <source>Select cells, to move, copy or accept them</source>
        <translation>Selecionar células, para movê-las, copiá-las ou aceitá-las</translation>
    </message>
    <message>
        <source>&amp;Objects</source>
        <translation>&amp;Objetos</translation>
    </message>
    <message>
        <source>Place and move the entry, the exit and objects</source>
        <translation>Posicionar e mover a entrada, a saída e objetos</translation>
    </message>
    <message>
        <source>Loc&amp;k</source>
        <translation>Blo&amp;quear</translation>
    </message>
    <message>
        <source>Protect cells from painting and from suggestions</source>
        <translation>Proteger células da pintura e das sugestões</translation>
    </message>
    <message>
        <source>Foc&amp;us</source>
        <translation>&amp;Foco</translation>
    </message>
    <message>
        <source>Mark the part that you want suggestions for</source>
        <translation>Marcar a parte para a qual você quer sugestões</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;Posicionar</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>&amp;Floor</source>
        <translation>&amp;Piso</translation>
    </message>
    <message>
        <source>Paint floor</source>
        <translation>Pintar piso</translation>
    </message>
    <message>
        <source>&amp;Wall</source>
        <translation>P&amp;arede</translation>
    </message>
    <message>
        <source>Paint wall</source>
        <translation>Pintar parede</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation>&amp;Maior</translation>
    </message>
    <message>
        <source>Widen the brush</source>
        <translation>Aumentar o pincel</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>M&amp;enor</translation>
    </message>
    <message>
        <source>Narrow the brush</source>
        <translation>Diminuir o pincel</translation>
    </message>
    <message>
        <source>Fille&amp;d Rectangles</source>
        <translation>&amp;Retângulos preenchidos</translation>
    </message>
    <message>
        <source>Fill a rectangle, or draw only its outline</source>
        <translation>Preencher um retângulo, ou desenhar só o contorno</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Preenchido</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Limpar seleção</translation>
    </message>
    <message>
        <source>Drop the selection</source>
        <translation>Desfazer a seleção</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>I&amp;nverter seleção</translation>
    </message>
    <message>
        <source>Select all the other cells</source>
        <translation>Selecionar todas as outras células</translation>
    </message>
    <message>
        <source>Loc&amp;k Selection</source>
        <translation>&amp;Bloquear seleção</translation>
    </message>
    <message>
        <source>Protect the selected cells</source>
        <translation>Proteger as células selecionadas</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>&amp;Unlock Selection</source>
        <translation>&amp;Desbloquear seleção</translation>
    </message>
    <message>
        <source>Let the selected cells change again</source>
        <translation>Deixar que as células selecionadas voltem a mudar</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Espelhar na &amp;horizontal</translation>
    </message>
    <message>
        <source>Mirror what you are pasting</source>
        <translation>Espelhar o que você está colando</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Espelhar na &amp;vertical</translation>
    </message>
    <message>
        <source>Tu&amp;rn</source>
        <translation>&amp;Girar</translation>
    </message>
    <message>
        <source>Turn what you are pasting, or the chosen object</source>
        <translation>Girar o que você está colando, ou o objeto escolhido</translation>
    </message>
    <message>
        <source>Remove &amp;Object</source>
        <translation>Remover &amp;objeto</translation>
    </message>
    <message>
        <source>Take the chosen object out</source>
        <translation>Retirar o objeto escolhido</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>&amp;Confirm Entry and Exit</source>
        <translation>&amp;Confirmar entrada e saída</translation>
    </message>
    <message>
        <source>Keep the proposed entry and exit where they are</source>
        <translation>Manter onde estão a entrada e a saída propostas</translation>
    </message>
    <message>
        <source>Confirm Entry and Exit</source>
        <translation>Confirmar entrada e saída</translation>
    </message>
    <message>
        <source>Re&amp;size…</source>
        <translation>&amp;Redimensionar…</translation>
    </message>
    <message>
        <source>Make the level larger or smaller</source>
        <translation>Aumentar ou diminuir o nível</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>&amp;Mostrar grade</translation>
    </message>
    <message>
        <source>Draw lines between the cells</source>
        <translation>Desenhar linhas entre as células</translation>
    </message>
    <message>
        <source>Show Pat&amp;h</source>
        <translation>Mostrar c&amp;aminho</translation>
    </message>
    <message>
        <source>Draw the way from the entry to the exit, and mark what cannot be reached</source>
        <translation>Desenhar o caminho da entrada à saída e marcar o que não pode ser alcançado</translation>
    </message>
    <message>
        <source>Show &amp;Walls and Floor</source>
        <translation>Mostrar par&amp;edes e piso</translation>
    </message>
    <message>
        <source>Draw the plain plan over the map&apos;s own tiles</source>
        <translation>Desenhar a planta simples sobre os tiles do mapa</translation>
    </message>
    <message>
        <source>Show &amp;3D View</source>
        <translation>Mostrar vista &amp;3D</translation>
    </message>
    <message>
        <source>Show the level in three dimensions</source>
        <translation>Mostrar o nível em três dimensões</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>There are no cells to paste. Copy some from a level, or rows of text with # for wall and . for floor.</source>
        <translation>Não há células para colar. Copie algumas de um nível, ou linhas de texto com # para parede e . para piso.</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::LevelView</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1, at height %2</source>
        <translation>%1, na altura %2</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <translation>%1, com bloqueio</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 em %2, %3</translation>
    </message>
    <message>
        <source>No path from the entry to the exit</source>
        <translation>Sem caminho da entrada à saída</translation>
    </message>
    <message>
        <source>Path length %L1, past a pit, an obstacle or a teleporter</source>
        <translation>Comprimento do caminho: %L1, passando por um fosso, um obstáculo ou um teletransporte</translation>
    </message>
    <message>
        <source>Path length %L1</source>
        <translation>Comprimento do caminho: %L1</translation>
    </message>
    <message>
        <source>%L1 selected</source>
        <translation>%L1 na seleção</translation>
    </message>
    <message>
        <source>Unreachable floor: %L1</source>
        <translation>Piso inalcançável: %L1</translation>
    </message>
    <message>
        <source>Cut-off objects: %L1</source>
        <translation>Objetos isolados: %L1</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 células</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::LevelView3d</name>
    <message>
        <source>3D view</source>
        <translation>Vista 3D</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Orbitar</translation>
    </message>
    <message>
        <source>Look at the level from above</source>
        <translation>Ver o nível de cima</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Passeio</translation>
    </message>
    <message>
        <source>Walk through the level from its entry</source>
        <translation>Caminhar pelo nível a partir da entrada</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Redefinir</translation>
    </message>
    <message>
        <source>Go back to the first viewpoint (Home)</source>
        <translation>Voltar ao ponto de vista inicial (Home)</translation>
    </message>
    <message>
        <source>W A S D or arrows to walk · drag to look · Esc to leave</source>
        <translation>W A S D ou setas para andar · arraste para olhar · Esc para sair</translation>
    </message>
    <message>
        <source>Drag to turn · right-drag to move · wheel to zoom</source>
        <translation>Arraste para girar · botão direito para mover · roda para zoom</translation>
    </message>
    <message>
        <source>Only the %1 × %2 cells round the entry are shown.</source>
        <translation>Só são mostradas as %1 × %2 células em volta da entrada.</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::LookDialog</name>
    <message>
        <source>Colours and Patterns</source>
        <translation>Cores e padrões</translation>
    </message>
    <message>
        <source>Added floor</source>
        <translation>Piso adicionado</translation>
    </message>
    <message>
        <source>Removed floor</source>
        <translation>Piso removido</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>Cor…</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Listras</translation>
    </message>
    <message>
        <source>Crosshatch</source>
        <translation>Hachura cruzada</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Plus signs</source>
        <translation>Sinais de mais</translation>
    </message>
    <message>
        <source>Minus signs</source>
        <translation>Sinais de menos</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::OptionsBar</name>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>The width of the brush in cells ([ and ])</source>
        <translation>A largura do pincel em células ([ e ])</translation>
    </message>
    <message>
        <source>Fit in Window</source>
        <translation>Ajustar à janela</translation>
    </message>
    <message>
        <source>Click to put it down. X and Y flip it, Z turns it, and Esc drops it.</source>
        <translation>Clique para soltar. X e Y espelham, Z gira e Esc descarta.</translation>
    </message>
    <message>
        <source>Right-click picks a tile. Shift-click continues in a line.</source>
        <translation>O botão direito captura um tile. Shift+clique continua em linha.</translation>
    </message>
    <message>
        <source>Shift keeps it level or upright.</source>
        <translation>Shift mantém na horizontal ou na vertical.</translation>
    </message>
    <message>
        <source>Shift makes a square.</source>
        <translation>Shift faz um quadrado.</translation>
    </message>
    <message>
        <source>Click an area to fill it.</source>
        <translation>Clique em uma área para preenchê-la.</translation>
    </message>
    <message>
        <source>Drag to turn floor back into wall.</source>
        <translation>Arraste para transformar piso de volta em parede.</translation>
    </message>
    <message>
        <source>Click a cell to paint with its tile.</source>
        <translation>Clique em uma célula para pintar com o tile dela.</translation>
    </message>
    <message>
        <source>Shift adds and Ctrl subtracts. Drag the selection to move it. Double-click takes a whole area.</source>
        <translation>Shift adiciona e Ctrl subtrai. Arraste a seleção para movê-la. O clique duplo pega uma área inteira.</translation>
    </message>
    <message>
        <source>Click to place, drag to move. Z turns and Delete removes.</source>
        <translation>Clique para posicionar, arraste para mover. Z gira e Delete remove.</translation>
    </message>
    <message>
        <source>Drag to lock cells. Start on a locked cell to unlock.</source>
        <translation>Arraste para bloquear células. Comece em uma célula bloqueada para desbloquear.</translation>
    </message>
    <message>
        <source>Drag over the part that you want suggestions for. Shift adds, Ctrl subtracts, and a click clears.</source>
        <translation>Arraste sobre a parte para a qual você quer sugestões. Shift adiciona, Ctrl subtrai e um clique limpa.</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::SizeDialog</name>
    <message>
        <source>New Level</source>
        <translation>Novo nível</translation>
    </message>
    <message>
        <source>Resize Level</source>
        <translation>Redimensionar nível</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Criar</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
    <message>
        <source>A level has at most %L1 cells.</source>
        <translation>Um nível tem no máximo %L1 células.</translation>
    </message>
    <message>
        <source> cells</source>
        <translation> células</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Largura</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Altura</translation>
    </message>
    <message>
        <source>Keep at</source>
        <translation>Ancorar em</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Superior esquerdo</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Topo</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Superior direito</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Inferior esquerdo</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Inferior direito</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::SuggestionBar</name>
    <message>
        <source>The cells that would become floor. Click to choose their colour and pattern.</source>
        <translation>As células que virariam piso. Clique para escolher a cor e o padrão delas.</translation>
    </message>
    <message>
        <source>The cells that would become wall. Click to choose their colour and pattern.</source>
        <translation>As células que virariam parede. Clique para escolher a cor e o padrão delas.</translation>
    </message>
    <message>
        <source>%L1 added</source>
        <translation>%L1 a mais</translation>
    </message>
    <message>
        <source>%L1 removed</source>
        <translation>%L1 a menos</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Draw, or press Suggest.</source>
        <translation>Desenhe, ou pressione Sugerir.</translation>
    </message>
    <message>
        <source>Accepted. Draw on, or press Suggest.</source>
        <translation>Aceita. Continue desenhando, ou pressione Sugerir.</translation>
    </message>
    <message>
        <source>Nothing to change. Try Innovation or another guideline.</source>
        <translation>Nada a mudar. Tente Inovação ou outra diretriz.</translation>
    </message>
    <message>
        <source>Suggestion %L1</source>
        <translation>Sugestão %L1</translation>
    </message>
    <message>
        <source>Suggestion %L1: %2</source>
        <translation>Sugestão %L1: %2</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::SuggestionMenu</name>
    <message>
        <source>&amp;Suggestions</source>
        <translation>&amp;Sugestões</translation>
    </message>
    <message>
        <source>&amp;Suggest</source>
        <translation>&amp;Sugerir</translation>
    </message>
    <message>
        <source>Ask for a new suggestion now</source>
        <translation>Pedir uma nova sugestão agora</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>&amp;Aceitar</translation>
    </message>
    <message>
        <source>Take the whole suggestion into your level</source>
        <translation>Incorporar a sugestão inteira ao seu nível</translation>
    </message>
    <message>
        <source>Accept Se&amp;lection</source>
        <translation>Aceitar se&amp;leção</translation>
    </message>
    <message>
        <source>Take only the changes in the cells that you have selected</source>
        <translation>Incorporar só as alterações nas células que você selecionou</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <translation>&amp;Dispensar</translation>
    </message>
    <message>
        <source>Put this suggestion away; the history keeps it</source>
        <translation>Pôr esta sugestão de lado; o histórico a guarda</translation>
    </message>
    <message>
        <source>&amp;Older</source>
        <translation>A&amp;nterior</translation>
    </message>
    <message>
        <source>Show the suggestion before</source>
        <translation>Mostrar a sugestão anterior</translation>
    </message>
    <message>
        <source>&amp;Newer</source>
        <translation>Se&amp;guinte</translation>
    </message>
    <message>
        <source>Show the suggestion after</source>
        <translation>Mostrar a sugestão seguinte</translation>
    </message>
    <message>
        <source>&amp;Expert Mode</source>
        <translation>M&amp;odo avançado</translation>
    </message>
    <message>
        <source>Use sliders in place of switches, and finer settings</source>
        <translation>Usar controles deslizantes em vez de interruptores, e ajustes mais finos</translation>
    </message>
    <message>
        <source>Suggest &amp;When</source>
        <translation>&amp;Quando sugerir</translation>
    </message>
    <message>
        <source>After Each &amp;Edit</source>
        <translation>Após cada &amp;edição</translation>
    </message>
    <message>
        <source>Suggest a moment after each stroke</source>
        <translation>Sugerir logo após cada traço</translation>
    </message>
    <message>
        <source>After a &amp;Save</source>
        <translation>Após &amp;salvar</translation>
    </message>
    <message>
        <source>Suggest when the file is saved, here or in your game&apos;s editor</source>
        <translation>Sugerir quando o arquivo for salvo, aqui ou no editor do seu jogo</translation>
    </message>
    <message>
        <source>After a &amp;Pause</source>
        <translation>Após uma &amp;pausa</translation>
    </message>
    <message>
        <source>Suggest when you have left the level alone for a few seconds</source>
        <translation>Sugerir quando você ficar alguns segundos sem mexer no nível</translation>
    </message>
    <message>
        <source>Colours and &amp;Patterns…</source>
        <translation>&amp;Cores e padrões…</translation>
    </message>
    <message>
        <source>Choose how added and removed floor are drawn</source>
        <translation>Escolher como o piso adicionado e o removido são desenhados</translation>
    </message>
    <message>
        <source>Show &amp;Changes</source>
        <translation>Mostrar al&amp;terações</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Alterações</translation>
    </message>
    <message>
        <source>Mark what the suggestion adds and removes</source>
        <translation>Marcar o que a sugestão adiciona e remove</translation>
    </message>
    <message>
        <source>Show &amp;Result</source>
        <translation>Mostrar &amp;resultado</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Show the level as it would be after accepting</source>
        <translation>Mostrar o nível como ficaria depois de aceitar</translation>
    </message>
    <message>
        <source>Show Only &amp;Mine</source>
        <translation>Mostrar só o &amp;meu</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Meu</translation>
    </message>
    <message>
        <source>Show your level without the suggestion</source>
        <translation>Mostrar o seu nível sem a sugestão</translation>
    </message>
    <message>
        <source>&amp;Focus on Selection</source>
        <translation>&amp;Focar na seleção</translation>
    </message>
    <message>
        <source>Get suggestions only for the selected cells</source>
        <translation>Receber sugestões só para as células selecionadas</translation>
    </message>
    <message>
        <source>Clear Foc&amp;us</source>
        <translation>Lim&amp;par foco</translation>
    </message>
    <message>
        <source>Get suggestions for the whole level again</source>
        <translation>Voltar a receber sugestões para o nível inteiro</translation>
    </message>
    <message>
        <source>Re&amp;veal the Rest</source>
        <translation>Re&amp;velar o resto</translation>
    </message>
    <message>
        <source>Show what lies outside the focus</source>
        <translation>Mostrar o que está fora do foco</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::TilePalette</name>
    <message>
        <source>Counts as wall</source>
        <translation>Conta como parede</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tiles</translation>
    </message>
    <message>
        <source>Nobody can walk on this tile. Paths and suggestions follow what you say here.</source>
        <translation>Ninguém pode andar neste tile. Os caminhos e as sugestões seguem o que você definir aqui.</translation>
    </message>
    <message>
        <source>Count Tile as Wall</source>
        <translation>Contar tile como parede</translation>
    </message>
    <message>
        <source>Count Tile as Floor</source>
        <translation>Contar tile como piso</translation>
    </message>
    <message>
        <source>%1 (wall)</source>
        <translation>%1 (parede)</translation>
    </message>
    <message>
        <source>%1 (floor)</source>
        <translation>%1 (piso)</translation>
    </message>
    <message>
        <source>Choose a tile</source>
        <translation>Escolher um tile</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::UiPlugin</name>
    <message>
        <source>Canvas</source>
        <translation>Tela</translation>
    </message>
</context>
<context>
    <name>modelgrove::render</name>
    <message>
        <source>%L1 cm</source>
        <translation>%L1 cm</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
</context>
<context>
    <name>modelgrove::render::ForeignPictures</name>
    <message>
        <source>the preview is larger than %1 MiB</source>
        <translation>a prévia tem mais de %1 MiB</translation>
    </message>
    <message>
        <source>the SVG is nested more than %1 levels deep</source>
        <translation>o SVG tem mais de %1 níveis de aninhamento</translation>
    </message>
    <message>
        <source>the SVG refers to another file; embed that as a data: URI</source>
        <translation>o SVG se refere a outro arquivo; incorpore-o como um URI data:</translation>
    </message>
    <message>
        <source>line %1 of the SVG is not well-formed: %2</source>
        <translation>a linha %1 do SVG não está bem formada: %2</translation>
    </message>
    <message>
        <source>the image is damaged or too large: %1</source>
        <translation>a imagem está danificada ou é grande demais: %1</translation>
    </message>
    <message>
        <source>the SVG cannot be drawn, or has no size</source>
        <translation>o SVG não pode ser desenhado, ou não tem tamanho</translation>
    </message>
    <message>
        <source>the page nests tables more than %1 levels deep</source>
        <translation>a página aninha tabelas em mais de %1 níveis</translation>
    </message>
    <message>
        <source>the page has more than the limit of %1 tags</source>
        <translation>a página passa do limite de %1 tags</translation>
    </message>
    <message>
        <source>the page&apos;s cells span more than the limit of %1 further rows and columns</source>
        <translation>as células da página abrangem mais que o limite de %1 linhas e colunas adicionais</translation>
    </message>
</context>
<context>
    <name>modelgrove::render::MeshView</name>
    <message>
        <source>The 3D view needs Qt Quick 3D&apos;s QML modules, which are not installed.</source>
        <translation>A vista 3D precisa dos módulos QML do Qt Quick 3D, que não estão instalados.</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3, which this display does not offer.</source>
        <translation>A vista 3D precisa do OpenGL 3, que esta tela não oferece.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::AxesMenu</name>
    <message>
        <source>Add an Axis</source>
        <translation>Adicionar um eixo</translation>
    </message>
    <message>
        <source>%1: %L2 bins</source>
        <translation>%1: %L2 faixas</translation>
    </message>
    <message>
        <source>Its Own Bins</source>
        <translation>Faixas próprias</translation>
    </message>
    <message>
        <source>%L1 Bins</source>
        <translation>%L1 faixas</translation>
    </message>
    <message>
        <source>Remove This Axis</source>
        <translation>Remover este eixo</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::CardsView</name>
    <message>
        <source>and %L1 more</source>
        <translation>e mais %L1</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::CommandPalette</name>
    <message>
        <source>Search for a command</source>
        <translation>Pesquisar um comando</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nada corresponde.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::Commands</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Como o &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Escuro</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>E&amp;xplore</source>
        <translation>Ex&amp;plorar</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Boas-vindas</translation>
    </message>
    <message>
        <source>Show the examples and recent files</source>
        <translation>Mostrar os exemplos e os arquivos recentes</translation>
    </message>
    <message>
        <source>&amp;About Modelgrove</source>
        <translation>&amp;Sobre o Modelgrove</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Mostrar a versão</translation>
    </message>
    <message>
        <source>New &amp;Metamodel</source>
        <translation>Novo &amp;metamodelo</translation>
    </message>
    <message>
        <source>Define a language of your own</source>
        <translation>Definir uma linguagem própria</translation>
    </message>
    <message>
        <source>&amp;New Model…</source>
        <translation>&amp;Novo modelo…</translation>
    </message>
    <message>
        <source>Start a model from any class of a metamodel</source>
        <translation>Começar um modelo a partir de qualquer classe de um metamodelo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open a model, a metamodel or an exploration</source>
        <translation>Abrir um modelo, um metamodelo ou uma exploração</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Abrir &amp;pasta…</translation>
    </message>
    <message>
        <source>Work on all the models of a folder as one project</source>
        <translation>Trabalhar em todos os modelos de uma pasta como um projeto</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir r&amp;ecente</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>Save your model</source>
        <translation>Salvar o seu modelo</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Salvar &amp;como…</translation>
    </message>
    <message>
        <source>Save your model under another name</source>
        <translation>Salvar o seu modelo com outro nome</translation>
    </message>
    <message>
        <source>&amp;Export Variant…</source>
        <translation>Exportar &amp;variante…</translation>
    </message>
    <message>
        <source>Save the selected variant as a file of its own</source>
        <translation>Salvar a variante selecionada em um arquivo próprio</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export &amp;Pictures and Media…</source>
        <translation>Exportar &amp;imagens e mídia…</translation>
    </message>
    <message>
        <source>Save a flipbook, a film or another rendering of the model, or of the selected variant</source>
        <translation>Salvar um flipbook, um filme ou outra renderização do modelo ou da variante selecionada</translation>
    </message>
    <message>
        <source>Save E&amp;xploration…</source>
        <translation>Salvar e&amp;xploração…</translation>
    </message>
    <message>
        <source>Save the variants, favourites and history, to go on later</source>
        <translation>Salvar as variantes, as favoritas e o histórico, para continuar depois</translation>
    </message>
    <message>
        <source>Compare &amp;With…</source>
        <translation>C&amp;omparar com…</translation>
    </message>
    <message>
        <source>List how another model differs, and take changes over from it</source>
        <translation>Listar em que outro modelo difere, e incorporar alterações dele</translation>
    </message>
    <message>
        <source>Compare with Save&amp;d</source>
        <translation>Comparar com o arq&amp;uivo salvo</translation>
    </message>
    <message>
        <source>List how the file on the disk differs from your model</source>
        <translation>Listar em que o arquivo no disco difere do seu modelo</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fechar</translation>
    </message>
    <message>
        <source>Close this tab</source>
        <translation>Fechar esta aba</translation>
    </message>
    <message>
        <source>C&amp;lose Folder</source>
        <translation>Fechar pas&amp;ta</translation>
    </message>
    <message>
        <source>Close the project, and leave its tabs open</source>
        <translation>Fechar o projeto e deixar suas abas abertas</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sai&amp;r</translation>
    </message>
    <message>
        <source>Leave Modelgrove</source>
        <translation>Sair do Modelgrove</translation>
    </message>
    <message>
        <source>New C&amp;hild</source>
        <translation>Novo fil&amp;ho</translation>
    </message>
    <message>
        <source>Add an object inside the selected one</source>
        <translation>Adicionar um objeto dentro do selecionado</translation>
    </message>
    <message>
        <source>New &amp;Sibling</source>
        <translation>Novo &amp;irmão</translation>
    </message>
    <message>
        <source>Add an object after the selected one</source>
        <translation>Adicionar um objeto depois do selecionado</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Recor&amp;tar</translation>
    </message>
    <message>
        <source>Take the selected objects out, to paste them elsewhere</source>
        <translation>Retirar os objetos selecionados, para colá-los em outro lugar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Copy the selected objects, with all inside them</source>
        <translation>Copiar os objetos selecionados, com todo o seu conteúdo</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Co&amp;lar</translation>
    </message>
    <message>
        <source>Paste into the selected object, or after it</source>
        <translation>Colar dentro do objeto selecionado, ou depois dele</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Excluir</translation>
    </message>
    <message>
        <source>Delete the selected objects, and the links to them</source>
        <translation>Excluir os objetos selecionados e as ligações para eles</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Re&amp;nomear</translation>
    </message>
    <message>
        <source>Edit the name of the selected object</source>
        <translation>Editar o nome do objeto selecionado</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>&amp;Mover para cima</translation>
    </message>
    <message>
        <source>Put the selected object before its neighbour</source>
        <translation>Colocar o objeto selecionado antes do vizinho</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>Mover para &amp;baixo</translation>
    </message>
    <message>
        <source>Put the selected object after its neighbour</source>
        <translation>Colocar o objeto selecionado depois do vizinho</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filtrar</translation>
    </message>
    <message>
        <source>Show only the objects that match what you type</source>
        <translation>Mostrar só os objetos que correspondem ao que você digitar</translation>
    </message>
    <message>
        <source>&amp;Go to Target</source>
        <translation>Ir &amp;para o destino</translation>
    </message>
    <message>
        <source>Select an object that the selected one links to</source>
        <translation>Selecionar um objeto ao qual o selecionado se liga</translation>
    </message>
    <message>
        <source>Find Us&amp;ages</source>
        <translation>Localizar &amp;usos</translation>
    </message>
    <message>
        <source>List what links to the selected objects</source>
        <translation>Listar o que se liga aos objetos selecionados</translation>
    </message>
    <message>
        <source>&amp;OCL Console</source>
        <translation>Console &amp;OCL</translation>
    </message>
    <message>
        <source>Evaluate OCL on the selected object</source>
        <translation>Avaliar OCL no objeto selecionado</translation>
    </message>
    <message>
        <source>R&amp;epair…</source>
        <translation>Rep&amp;arar…</translation>
    </message>
    <message>
        <source>Find the smallest changes that make the model valid</source>
        <translation>Encontrar as menores alterações que tornam o modelo válido</translation>
    </message>
    <message>
        <source>&amp;Evolve</source>
        <translation>&amp;Evoluir</translation>
    </message>
    <message>
        <source>Grow new variants from your favourites</source>
        <translation>Cultivar novas variantes a partir das suas favoritas</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Parar</translation>
    </message>
    <message>
        <source>Stop evolving, and keep what has been found</source>
        <translation>Parar de evoluir e manter o que foi encontrado</translation>
    </message>
    <message>
        <source>&amp;Re-roll</source>
        <translation>So&amp;rtear de novo</translation>
    </message>
    <message>
        <source>Breed new children from the same parents</source>
        <translation>Gerar novos filhos dos mesmos pais</translation>
    </message>
    <message>
        <source>Resu&amp;me from Here</source>
        <translation>Retomar da&amp;qui</translation>
    </message>
    <message>
        <source>Breed a generation from the selected variant alone</source>
        <translation>Criar uma geração só a partir da variante selecionada</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Breed from the seed again; bookmarks and history stay</source>
        <translation>Gerar de novo a partir da semente; os marcadores e o histórico ficam</translation>
    </message>
    <message>
        <source>Strate&amp;gy</source>
        <translation>Estraté&amp;gia</translation>
    </message>
    <message>
        <source>Ob&amp;jective</source>
        <translation>Ob&amp;jetivo</translation>
    </message>
    <message>
        <source>Evolve &amp;For</source>
        <translation>Evo&amp;luir por</translation>
    </message>
    <message>
        <source>%L1 tries</source>
        <translation>%L1 tentativas</translation>
    </message>
    <message>
        <source>Until stopped</source>
        <translation>Até você parar</translation>
    </message>
    <message>
        <source>&amp;Star</source>
        <translation>&amp;Favoritar</translation>
    </message>
    <message>
        <source>Make the selected variant a favourite, to get more like it</source>
        <translation>Tornar favorita a variante selecionada, para obter outras parecidas</translation>
    </message>
    <message>
        <source>&amp;Dislike</source>
        <translation>Reje&amp;itar</translation>
    </message>
    <message>
        <source>Get fewer variants like the selected one</source>
        <translation>Obter menos variantes como a selecionada</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Set the selected variant aside, to return to it</source>
        <translation>Separar a variante selecionada, para voltar a ela</translation>
    </message>
    <message>
        <source>&amp;Add Favourite from File…</source>
        <translation>&amp;Adicionar favorita de um arquivo…</translation>
    </message>
    <message>
        <source>Steer towards a model that you already have</source>
        <translation>Orientar a busca para um modelo que você já tem</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Manter</translation>
    </message>
    <message>
        <source>Make the selected variant your model, and the reference</source>
        <translation>Tornar a variante selecionada o seu modelo e a referência</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Voltar</translation>
    </message>
    <message>
        <source>Return to the step before</source>
        <translation>Voltar ao passo anterior</translation>
    </message>
    <message>
        <source>F&amp;orward</source>
        <translation>Ava&amp;nçar</translation>
    </message>
    <message>
        <source>Return to the step that you went back from</source>
        <translation>Retornar ao passo do qual você voltou</translation>
    </message>
    <message>
        <source>&amp;Unlock All</source>
        <translation>&amp;Desbloquear tudo</translation>
    </message>
    <message>
        <source>Remove every lock and clamp</source>
        <translation>Remover todos os bloqueios e limites</translation>
    </message>
    <message>
        <source>&amp;New Exploration</source>
        <translation>Nova e&amp;xploração</translation>
    </message>
    <message>
        <source>Start afresh from your model and its profile as they are now</source>
        <translation>Recomeçar a partir do seu modelo e do perfil como estão agora</translation>
    </message>
    <message>
        <source>Save &amp;Profile</source>
        <translation>&amp;Salvar perfil</translation>
    </message>
    <message>
        <source>Keep the ranges, rules and goals for every model of this language</source>
        <translation>Guardar os intervalos, as regras e as metas para todos os modelos desta linguagem</translation>
    </message>
    <message>
        <source>Reload Profile</source>
        <translation>Recarregar perfil</translation>
    </message>
    <message>
        <source>Use what the profile&apos;s file says now</source>
        <translation>Usar o que o arquivo do perfil diz agora</translation>
    </message>
    <message>
        <source>&amp;Write Ranges into the Metamodel…</source>
        <translation>Gravar in&amp;tervalos no metamodelo…</translation>
    </message>
    <message>
        <source>State the ranges of numbers as annotations in the metamodel</source>
        <translation>Declarar os intervalos dos números como anotações no metamodelo</translation>
    </message>
    <message>
        <source>T&amp;ree</source>
        <translation>Á&amp;rvore</translation>
    </message>
    <message>
        <source>Edit the model as a tree</source>
        <translation>Editar o modelo como árvore</translation>
    </message>
    <message>
        <source>&amp;Diagram</source>
        <translation>&amp;Diagrama</translation>
    </message>
    <message>
        <source>Edit the model as a diagram</source>
        <translation>Editar o modelo como diagrama</translation>
    </message>
    <message>
        <source>Edit the model in the view that is made for it</source>
        <translation>Editar o modelo na vista feita para ele</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>&amp;Explorar</translation>
    </message>
    <message>
        <source>Grow variants of the model</source>
        <translation>Cultivar variantes do modelo</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparar</translation>
    </message>
    <message>
        <source>Go back to the comparison</source>
        <translation>Voltar à comparação</translation>
    </message>
    <message>
        <source>&amp;Fit Each Cell</source>
        <translation>&amp;Ajustar cada célula</translation>
    </message>
    <message>
        <source>Zoom each cell to its own variant, instead of showing all at one scale</source>
        <translation>Ajustar o zoom de cada célula à sua variante, em vez de mostrar todas na mesma escala</translation>
    </message>
    <message>
        <source>&amp;Pause Previews</source>
        <translation>&amp;Pausar prévias</translation>
    </message>
    <message>
        <source>Hold all previews where they are</source>
        <translation>Parar todas as prévias onde estão</translation>
    </message>
    <message>
        <source>&amp;Outline</source>
        <translation>Tóp&amp;icos</translation>
    </message>
    <message>
        <source>Show the elements of the selected variant</source>
        <translation>Mostrar os elementos da variante selecionada</translation>
    </message>
    <message>
        <source>&amp;Lineage</source>
        <translation>&amp;Linhagem</translation>
    </message>
    <message>
        <source>Show the ancestors, to resume from any of them</source>
        <translation>Mostrar os ancestrais, para retomar de qualquer um deles</translation>
    </message>
    <message>
        <source>&amp;Values That Are Switched Off</source>
        <translation>&amp;Valores desativados</translation>
    </message>
    <message>
        <source>Also list values that have no effect in the current modes</source>
        <translation>Listar também os valores que não têm efeito nos modos atuais</translation>
    </message>
    <message>
        <source>Co&amp;mmands…</source>
        <translation>Co&amp;mandos…</translation>
    </message>
    <message>
        <source>Search all menus for a command</source>
        <translation>Pesquisar um comando em todos os menus</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>Painel se&amp;guinte</translation>
    </message>
    <message>
        <source>Move the focus to the next part of the window</source>
        <translation>Levar o foco para a próxima parte da janela</translation>
    </message>
    <message>
        <source>Previou&amp;s Pane</source>
        <translation>Painel a&amp;nterior</translation>
    </message>
    <message>
        <source>Move the focus to the previous part of the window</source>
        <translation>Levar o foco para a parte anterior da janela</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>Read the guides and the reference, in English</source>
        <translation>Ler os guias e a referência, em inglês</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::CompareView</name>
    <message>
        <source>Take Over</source>
        <translation>Incorporar</translation>
    </message>
    <message>
        <source>Make the selected change in your model (Return)</source>
        <translation>Fazer a alteração selecionada no seu modelo (Enter)</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Parar de comparar</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Característica</translation>
    </message>
    <message>
        <source>Your model</source>
        <translation>Seu modelo</translation>
    </message>
    <message>
        <source>%1 does not differ from your model</source>
        <translation>Não há diferenças entre %1 e o seu modelo</translation>
    </message>
    <message>
        <source>Differences in %1: %L2, of which the first %L3 are listed</source>
        <translation>Diferenças entre %1 e o seu modelo: %L2, das quais as primeiras %L3 estão listadas</translation>
    </message>
    <message>
        <source>Differences in %1: %L2</source>
        <translation>Diferenças entre %1 e o seu modelo: %L2</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferenças</translation>
    </message>
    <message>
        <source>Values on both sides</source>
        <translation>Valores dos dois lados</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::DiagramCanvas</name>
    <message>
        <source>Diagram</source>
        <translation>Diagrama</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::DiagramCommands</name>
    <message>
        <source>&amp;Diagram</source>
        <translation>&amp;Diagrama</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Lay Out in &amp;Layers</source>
        <translation>Dispor em &amp;camadas</translation>
    </message>
    <message>
        <source>Arrange everything anew, from the top down</source>
        <translation>Reorganizar tudo, de cima para baixo</translation>
    </message>
    <message>
        <source>Lay Out by F&amp;orces</source>
        <translation>Dispor por f&amp;orças</translation>
    </message>
    <message>
        <source>Arrange everything anew, with what is connected close together</source>
        <translation>Reorganizar tudo, aproximando o que está conectado</translation>
    </message>
    <message>
        <source>&amp;Nest Children</source>
        <translation>A&amp;ninhar filhos</translation>
    </message>
    <message>
        <source>Draw children within their container, not linked to it</source>
        <translation>Desenhar os filhos dentro do contêiner, em vez de ligados a ele</translation>
    </message>
    <message>
        <source>&amp;Collapse</source>
        <translation>&amp;Recolher</translation>
    </message>
    <message>
        <source>Hide what is in the selected boxes</source>
        <translation>Ocultar o conteúdo das caixas selecionadas</translation>
    </message>
    <message>
        <source>&amp;Expand</source>
        <translation>&amp;Expandir</translation>
    </message>
    <message>
        <source>Show what is in the selected boxes</source>
        <translation>Mostrar o conteúdo das caixas selecionadas</translation>
    </message>
    <message>
        <source>Collapse &amp;All</source>
        <translation>Recolher &amp;tudo</translation>
    </message>
    <message>
        <source>Hide what is in every box</source>
        <translation>Ocultar o conteúdo de todas as caixas</translation>
    </message>
    <message>
        <source>Expan&amp;d All</source>
        <translation>Expan&amp;dir tudo</translation>
    </message>
    <message>
        <source>Open every box that is shown</source>
        <translation>Abrir todas as caixas exibidas</translation>
    </message>
    <message>
        <source>&amp;Focus on Selection</source>
        <translation>&amp;Focar na seleção</translation>
    </message>
    <message>
        <source>Show only the selection and its neighbours</source>
        <translation>Mostrar só a seleção e seus vizinhos</translation>
    </message>
    <message>
        <source>&amp;Rename in Place</source>
        <translation>Renomear no &amp;local</translation>
    </message>
    <message>
        <source>Type a new name for the selection (F2)</source>
        <translation>Digitar um novo nome para a seleção (F2)</translation>
    </message>
    <message>
        <source>Class &amp;Styles</source>
        <translation>E&amp;stilos de classe</translation>
    </message>
    <message>
        <source>Choose the shape, colour, label and role of each class</source>
        <translation>Escolher a forma, a cor, o rótulo e o papel de cada classe</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Red&amp;uzir</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Reduzir</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>Taman&amp;ho real</translation>
    </message>
    <message>
        <source>Zoom to the actual size</source>
        <translation>Ajustar o zoom ao tamanho real</translation>
    </message>
    <message>
        <source>Fit in &amp;Window</source>
        <translation>A&amp;justar à janela</translation>
    </message>
    <message>
        <source>Show the whole diagram</source>
        <translation>Mostrar o diagrama inteiro</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>&amp;Minimapa</translation>
    </message>
    <message>
        <source>Show an overview when the diagram does not fit</source>
        <translation>Mostrar uma visão geral quando o diagrama não couber</translation>
    </message>
    <message>
        <source>E&amp;xport Picture…</source>
        <translation>E&amp;xportar imagem…</translation>
    </message>
    <message>
        <source>Save the diagram as SVG, PNG or PDF</source>
        <translation>Salvar o diagrama como SVG, PNG ou PDF</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::DiagramController</name>
    <message>
        <source>Move in Diagram</source>
        <translation>Mover no diagrama</translation>
    </message>
    <message>
        <source>Lay Out Diagram</source>
        <translation>Dispor diagrama</translation>
    </message>
    <message>
        <source>Nest Children</source>
        <translation>Aninhar filhos</translation>
    </message>
    <message>
        <source>Link Children</source>
        <translation>Ligar filhos</translation>
    </message>
    <message>
        <source>Change Class Style</source>
        <translation>Alterar estilo de classe</translation>
    </message>
    <message>
        <source>%1 has changed, so it was left as it is. Open the model again to use it.</source>
        <translation>%1 mudou, por isso ficou como está. Abra o modelo de novo para usá-lo.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::DiagramGestures</name>
    <message>
        <source>Delete Link</source>
        <translation>Excluir ligação</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::DiagramView</name>
    <message>
        <source>Laying out the diagram…</source>
        <translation>Dispondo o diagrama…</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>This is one neighbourhood. Esc shows everything again.</source>
        <translation>Esta é uma vizinhança. Esc mostra tudo de novo.</translation>
    </message>
    <message>
        <source>The selection is not drawn. Focus shows its neighbourhood.</source>
        <translation>A seleção não está desenhada. Focar mostra sua vizinhança.</translation>
    </message>
    <message>
        <source>There is nothing here yet. Pick a tool on the left, then click here.</source>
        <translation>Ainda não há nada aqui. Escolha uma ferramenta à esquerda e clique aqui.</translation>
    </message>
    <message>
        <source>SVG picture (*.svg)</source>
        <translation>Imagem SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Imagem PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Documento PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Exportar imagem</translation>
    </message>
    <message>
        <source>the name must end in .svg, .png or .pdf</source>
        <translation>o nome deve terminar em .svg, .png ou .pdf</translation>
    </message>
    <message>
        <source>there is not enough memory for the picture</source>
        <translation>não há memória suficiente para a imagem</translation>
    </message>
    <message>
        <source>The diagram is saved as %1.</source>
        <translation>O diagrama foi salvo como %1.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::DocumentFile</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Models (*.%1)</source>
        <translation>Modelos (*.%1)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 foi salvo</translation>
    </message>
    <message>
        <source>Saved %1, but %2</source>
        <translation>%1 foi salvo, mas %2</translation>
    </message>
    <message>
        <source>Unsaved edits would not survive a crash, because %1: %2</source>
        <translation>As edições não salvas não sobreviveriam a um travamento, porque %1: %2</translation>
    </message>
    <message>
        <source>%1 was deleted or moved. Save it to keep it.</source>
        <translation>%1 foi excluído ou movido. Salve-o para mantê-lo.</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and has unsaved edits here.</source>
        <translation>%1 foi alterado por outro programa e tem edições não salvas aqui.</translation>
    </message>
    <message>
        <source>Reload, Losing Mine</source>
        <translation>Recarregar e perder as minhas</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and has been reloaded.</source>
        <translation>%1 foi alterado por outro programa e foi recarregado.</translation>
    </message>
    <message>
        <source>%1 cannot be read with the new %2, so it keeps the old one for now: %3</source>
        <translation>%1 não pode ser lido com o novo %2, então mantém o antigo por enquanto: %3</translation>
    </message>
    <message>
        <source>%1 now follows the new %2. Its undo history starts again.</source>
        <translation>%1 agora segue o novo %2. Seu histórico de desfazer recomeça.</translation>
    </message>
    <message>
        <source>%1 now follows the new %2. What no longer fits is kept, and listed under Problems. Its undo history starts again.</source>
        <translation>%1 agora segue o novo %2. O que não se encaixa mais é mantido e listado em Problemas. Seu histórico de desfazer recomeça.</translation>
    </message>
    <message numerus="yes">
        <source>Saving this would break %n link(s) from other files.</source>
        <translation>
            <numerusform>Salvar isto quebraria %n ligação de outros arquivos.</numerusform>
            <numerusform>Salvar isto quebraria %n ligações de outros arquivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save and Update Them</source>
        <translation>Salvar e atualizá-los</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>%1 was changed by another program. Replace that version with yours?</source>
        <translation>%1 foi alterado por outro programa. Substituir essa versão pela sua?</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Salvar como</translation>
    </message>
    <message>
        <source>nothing was saved, because that file is open in another tab</source>
        <translation>nada foi salvo, porque esse arquivo está aberto em outra aba</translation>
    </message>
    <message numerus="yes">
        <source>Saving would break %n link(s) from %1. Updating follows objects that were renamed or moved, and removes the links to deleted ones.</source>
        <translation>
            <numerusform>Salvar quebraria %n ligação de %1. A atualização acompanha os objetos renomeados ou movidos e remove as ligações para os excluídos.</numerusform>
            <numerusform>Salvar quebraria %n ligações de %1. A atualização acompanha os objetos renomeados ou movidos e remove as ligações para os excluídos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save and &amp;Update Them</source>
        <translation>Salvar e &amp;atualizá-los</translation>
    </message>
    <message>
        <source>Save &amp;Only This File</source>
        <translation>Salvar só &amp;este arquivo</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::DocumentPage</name>
    <message>
        <source>Nothing was changed, because %1.</source>
        <translation>Nada foi alterado, porque %1.</translation>
    </message>
    <message>
        <source>the saved file</source>
        <translation>o arquivo salvo</translation>
    </message>
    <message>
        <source>%1 was read anew, so its exploration must start again. Save your changes to its profile?</source>
        <translation>%1 foi lido de novo, então sua exploração precisa recomeçar. Salvar as alterações no perfil dele?</translation>
    </message>
    <message>
        <source>%1 was read anew, so its exploration must start again. Save the old one, with its favourites and history?</source>
        <translation>%1 foi lido de novo, então sua exploração precisa recomeçar. Salvar a antiga, com as favoritas e o histórico?</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Comparar com</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;Não salvar</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>Salvar as alterações em %1?</translation>
    </message>
    <message>
        <source>Save your changes to the profile of %1?</source>
        <translation>Salvar as alterações no perfil de %1?</translation>
    </message>
    <message>
        <source>Save the exploration of %1, with its favourites and history?</source>
        <translation>Salvar a exploração de %1, com as favoritas e o histórico?</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::DomainPane</name>
    <message>
        <source>Select A&amp;ll</source>
        <translation>&amp;Selecionar tudo</translation>
    </message>
    <message>
        <source>Select everything</source>
        <translation>Selecionar tudo</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Red&amp;uzir</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Reduzir</translation>
    </message>
    <message>
        <source>Fit in &amp;Window</source>
        <translation>A&amp;justar à janela</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>Mostrar tudo</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::Drawer</name>
    <message>
        <source>Show or hide this panel</source>
        <translation>Mostrar ou ocultar este painel</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::EditingPanels</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>Select an object and choose Edit &gt; Find Usages to list what links to it.</source>
        <translation>Selecione um objeto e escolha Editar &gt; Localizar usos para listar o que se liga a ele.</translation>
    </message>
    <message>
        <source>Usages</source>
        <translation>Usos</translation>
    </message>
    <message>
        <source>OCL</source>
        <translation>OCL</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>Reparar…</translation>
    </message>
    <message>
        <source>Find the smallest changes that remove the selected problem, or all of them</source>
        <translation>Encontrar as menores alterações que eliminam o problema selecionado, ou todos eles</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>linha %1</translation>
    </message>
    <message>
        <source>The model is valid.</source>
        <translation>O modelo é válido.</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problemas (%1)</translation>
    </message>
    <message>
        <source>Problems (%1 here, %2 in other files)</source>
        <translation>Problemas (%1 aqui, %2 em outros arquivos)</translation>
    </message>
    <message>
        <source>&apos;%1&apos;, in %2</source>
        <translation>&apos;%1&apos;, em %2</translation>
    </message>
    <message>
        <source>Nothing in the project links to the selection.</source>
        <translation>Nada no projeto se liga à seleção.</translation>
    </message>
    <message>
        <source>Nothing in this file links to the selection. Open its folder to search other files too.</source>
        <translation>Nada neste arquivo se liga à seleção. Abra a pasta dele para buscar também em outros arquivos.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::ExperimentTabs</name>
    <message>
        <source>Ex&amp;periment</source>
        <translation>Experi&amp;mento</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;New Experiment</source>
        <translation>&amp;Novo experimento</translation>
    </message>
    <message>
        <source>Compare search strategies, with statistics and figures</source>
        <translation>Comparar estratégias de busca, com estatísticas e figuras</translation>
    </message>
    <message>
        <source>&amp;Open Experiment…</source>
        <translation>&amp;Abrir experimento…</translation>
    </message>
    <message>
        <source>Open the file of an experiment</source>
        <translation>Abrir o arquivo de um experimento</translation>
    </message>
    <message>
        <source>Open an Experiment</source>
        <translation>Abrir um experimento</translation>
    </message>
    <message>
        <source>Experiments (*.yaml *.yml)</source>
        <translation>Experimentos (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>this file lists no problems or strategies</source>
        <translation>este arquivo não lista problemas nem estratégias</translation>
    </message>
    <message>
        <source>Open Res&amp;ults…</source>
        <translation>Abrir res&amp;ultados…</translation>
    </message>
    <message>
        <source>Show the report of a folder of results</source>
        <translation>Mostrar o relatório de uma pasta de resultados</translation>
    </message>
    <message>
        <source>Open Results</source>
        <translation>Abrir resultados</translation>
    </message>
    <message>
        <source>no experiment has been run in this folder</source>
        <translation>nenhum experimento foi executado nesta pasta</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Executar</translation>
    </message>
    <message>
        <source>Do the runs that the results still lack</source>
        <translation>Fazer as execuções que ainda faltam nos resultados</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Parar</translation>
    </message>
    <message>
        <source>Stop, and keep the runs that have finished</source>
        <translation>Parar e manter as execuções concluídas</translation>
    </message>
    <message>
        <source>Retry &amp;Failed Runs</source>
        <translation>Repetir execuções com &amp;falha</translation>
    </message>
    <message>
        <source>Do the runs again that failed</source>
        <translation>Repetir as execuções que falharam</translation>
    </message>
    <message>
        <source>Folder for Resu&amp;lts…</source>
        <translation>Pasta dos resul&amp;tados…</translation>
    </message>
    <message>
        <source>Keep the results in another folder</source>
        <translation>Guardar os resultados em outra pasta</translation>
    </message>
    <message>
        <source>&amp;Export Report…</source>
        <translation>E&amp;xportar relatório…</translation>
    </message>
    <message>
        <source>Write the report as HTML, with SVG figures and CSV and LaTeX tables</source>
        <translation>Gravar o relatório em HTML, com figuras SVG e tabelas CSV e LaTeX</translation>
    </message>
    <message>
        <source>&amp;Setup</source>
        <translation>&amp;Configuração</translation>
    </message>
    <message>
        <source>Edit the problems and strategies</source>
        <translation>Editar os problemas e as estratégias</translation>
    </message>
    <message>
        <source>Re&amp;port</source>
        <translation>Re&amp;latório</translation>
    </message>
    <message>
        <source>Show the figures and tests</source>
        <translation>Mostrar as figuras e os testes</translation>
    </message>
    <message>
        <source>%1 – Modelgrove</source>
        <translation>%1 – Modelgrove</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::ExplorationStarter</name>
    <message>
        <source>%1, line %2</source>
        <translation>%1, linha %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Further problems: %L1</source>
        <translation>Outros problemas: %L1</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Read the model and its profile again</source>
        <translation>Ler de novo o modelo e seu perfil</translation>
    </message>
    <message>
        <source>Explore Without It</source>
        <translation>Explorar sem ele</translation>
    </message>
    <message>
        <source>Infer everything from the model instead</source>
        <translation>Em vez disso, inferir tudo do modelo</translation>
    </message>
    <message>
        <source>Studying %1…</source>
        <translation>Estudando %1…</translation>
    </message>
    <message>
        <source>Modelgrove learns what may vary from your model and from those beside it.</source>
        <translation>O Modelgrove aprende o que pode variar com o seu modelo e com os que estão ao lado dele.</translation>
    </message>
    <message>
        <source>The profile cannot be used</source>
        <translation>O perfil não pode ser usado</translation>
    </message>
    <message>
        <source>Correct the file, then try again.</source>
        <translation>Corrija o arquivo e tente de novo.</translation>
    </message>
    <message>
        <source>The search cannot start</source>
        <translation>A busca não pode começar</translation>
    </message>
    <message>
        <source>There is nothing to explore</source>
        <translation>Não há nada a explorar</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Give the model or its language a number, a choice, a list of objects or a link, then try again.</source>
        <translation>Dê ao modelo ou à sua linguagem um número, uma opção, uma lista de objetos ou uma ligação, e tente de novo.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::ExplorePane</name>
    <message>
        <source>OpenGL is not available, so the previews are drawn without it and may be slower. Everything else works as usual.</source>
        <translation>O OpenGL não está disponível, então as prévias são desenhadas sem ele e podem ficar mais lentas. Todo o resto funciona normalmente.</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>Linhagem</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Variants in the population: %L1</source>
        <translation>Variantes na população: %L1</translation>
    </message>
    <message>
        <source>Suggestions: %L1</source>
        <translation>Sugestões: %L1</translation>
    </message>
    <message>
        <source>Variants in the grid: %L1</source>
        <translation>Variantes na grade: %L1</translation>
    </message>
    <message>
        <source>Variants: %L1</source>
        <translation>Variantes: %L1</translation>
    </message>
    <message>
        <source>%L1 variants tried in %L2 s</source>
        <translation>%L1 variantes testadas em %L2 s</translation>
    </message>
    <message>
        <source>%1 · %2 of %3 children bred</source>
        <translation>%1 · %2 de %3 filhos gerados</translation>
    </message>
    <message>
        <source>%1 · %2 of %3 cells filled</source>
        <translation>%1 · %2 de %3 células preenchidas</translation>
    </message>
    <message>
        <source>Evolving… %1</source>
        <translation>Evoluindo… %1</translation>
    </message>
    <message>
        <source>%1 · %L2 improvements · mean fitness %L3</source>
        <translation>%1 · %L2 melhorias · aptidão média %L3</translation>
    </message>
    <message>
        <source>The search got no further: %1</source>
        <translation>A busca não avançou mais: %1</translation>
    </message>
    <message>
        <source>No more children that differ were found. Unlock something, raise the strength, or pick other parents.</source>
        <translation>Não foram encontrados mais filhos diferentes. Desbloqueie algo, aumente a força ou escolha outros pais.</translation>
    </message>
    <message>
        <source>Add Favourites</source>
        <translation>Adicionar favoritas</translation>
    </message>
    <message>
        <source>Your edited model is now a parent. Evolve breeds from it.</source>
        <translation>Seu modelo editado agora é um dos pais. Evoluir gera filhos dele.</translation>
    </message>
    <message>
        <source>Your edited model is now a favourite, and suggestions move on from it.</source>
        <translation>Seu modelo editado agora está entre as favoritas, e as sugestões partem dele.</translation>
    </message>
    <message>
        <source>Your edited model is now a favourite. Evolve grows more like it.</source>
        <translation>Seu modelo editado agora está entre as favoritas. Evoluir cultiva outras parecidas.</translation>
    </message>
    <message>
        <source>Start Afresh from It</source>
        <translation>Recomeçar a partir dele</translation>
    </message>
    <message>
        <source>Your edit is undone, so it no longer steers the search.</source>
        <translation>Sua edição foi desfeita, então não orienta mais a busca.</translation>
    </message>
    <message>
        <source>The variant is now your model. Save writes it to the file.</source>
        <translation>A variante agora é o seu modelo. Salvar a grava no arquivo.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Export Variant</source>
        <translation>Exportar variante</translation>
    </message>
    <message>
        <source>Save Exploration</source>
        <translation>Salvar exploração</translation>
    </message>
    <message>
        <source>Explorations (*.grove)</source>
        <translation>Explorações (*.grove)</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::ExploreState</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 together: %2</source>
        <translation>%1 em conjunto: %2</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::ExploreView</name>
    <message>
        <source>Properties</source>
        <translation>Propriedades</translation>
    </message>
    <message>
        <source>Search space</source>
        <translation>Espaço de busca</translation>
    </message>
    <message>
        <source>Search settings</source>
        <translation>Ajustes da busca</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Avançado</translation>
    </message>
    <message>
        <source>Set how much each pool counts with a slider, in place of a switch</source>
        <translation>Definir o peso de cada pool com um controle deslizante, em vez de um interruptor</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::FavouritesStrip</name>
    <message>
        <source>Favourites</source>
        <translation>Favoritas</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favorita</translation>
    </message>
    <message>
        <source>Disliked</source>
        <translation>Rejeitada</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::FeatureDialog</name>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>&amp;Range</source>
        <translation>&amp;Intervalo</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Um por linha</translation>
    </message>
    <message>
        <source>One on each line, in place of: %1</source>
        <translation>Um por linha, no lugar de: %1</translation>
    </message>
    <message>
        <source>Or these &amp;values</source>
        <translation>Ou estes &amp;valores</translation>
    </message>
    <message>
        <source>&amp;Values</source>
        <translation>&amp;Valores</translation>
    </message>
    <message>
        <source>&amp;How many</source>
        <translation>&amp;Quantidade</translation>
    </message>
    <message>
        <source>Leave at least one value.</source>
        <translation>Deixe pelo menos um valor.</translation>
    </message>
    <message>
        <source>This holds for every %1. What you leave empty is worked out from the metamodel and your models.</source>
        <translation>Isto vale para cada %1. O que você deixar vazio é deduzido do metamodelo e dos seus modelos.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::FeatureTree</name>
    <message>
        <source>type</source>
        <translation>tipo</translation>
    </message>
    <message>
        <source>annotation</source>
        <translation>anotação</translation>
    </message>
    <message>
        <source>facets</source>
        <translation>facetas</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>inferido</translation>
    </message>
    <message>
        <source>constraint</source>
        <translation>restrição</translation>
    </message>
    <message>
        <source>this model</source>
        <translation>este modelo</translation>
    </message>
    <message>
        <source>profile</source>
        <translation>perfil</translation>
    </message>
    <message>
        <source>kept, and unique</source>
        <translation>mantido, e único</translation>
    </message>
    <message>
        <source>no value seen</source>
        <translation>nenhum valor visto</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>e mais %n</numerusform>
            <numerusform>e mais %n</numerusform>
        </translation>
    </message>
    <message>
        <source>children: %1</source>
        <translation>filhos: %1</translation>
    </message>
    <message>
        <source>links: %1</source>
        <translation>ligações: %1</translation>
    </message>
    <message>
        <source>%1 (values: %2)</source>
        <translation>%1 (valores: %2)</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Características</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Característica</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Varies within</source>
        <translation>Varia em</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origem</translation>
    </message>
    <message>
        <source>fixed structure</source>
        <translation>estrutura fixa</translation>
    </message>
    <message>
        <source>Under Rules you can let the structure vary.</source>
        <translation>Em Regras, você pode deixar a estrutura variar.</translation>
    </message>
    <message>
        <source>Keep this as the selected variant has it, in every object</source>
        <translation>Manter isto como está na variante selecionada, em todos os objetos</translation>
    </message>
    <message>
        <source>widened to take in your model</source>
        <translation>ampliado para abranger o seu modelo</translation>
    </message>
    <message>
        <source>Double-click to change it.</source>
        <translation>Clique duas vezes para alterar.</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Editar…</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Redefinir</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::Field</name>
    <message>
        <source>Unknown</source>
        <translation>Desconhecido</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Alterar %1</translation>
    </message>
    <message>
        <source>Several values</source>
        <translation>Vários valores</translation>
    </message>
    <message>
        <source>Go to it</source>
        <translation>Ir até lá</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Mover para cima</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Mover para baixo</translation>
    </message>
    <message>
        <source>Add to all</source>
        <translation>Adicionar a todos</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>%L1 in all</source>
        <translation>%L1 no total</translation>
    </message>
    <message>
        <source>Edit on several lines</source>
        <translation>Editar em várias linhas</translation>
    </message>
    <message>
        <source>From %L1 to %L2</source>
        <translation>De %L1 a %L2</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Não definido</translation>
    </message>
    <message>
        <source>Set it to today</source>
        <translation>Definir como hoje</translation>
    </message>
    <message>
        <source>Set a date</source>
        <translation>Definir uma data</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::FormulaDialog</name>
    <message>
        <source>New Dimension</source>
        <translation>Nova dimensão</translation>
    </message>
    <message>
        <source>Edit Dimension</source>
        <translation>Editar dimensão</translation>
    </message>
    <message>
        <source>New Objective</source>
        <translation>Novo objetivo</translation>
    </message>
    <message>
        <source>Edit Objective</source>
        <translation>Editar objetivo</translation>
    </message>
    <message>
        <source>New Constraint</source>
        <translation>Nova restrição</translation>
    </message>
    <message>
        <source>Edit Constraint</source>
        <translation>Editar restrição</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; is taken.</source>
        <translation>O nome &apos;%1&apos; já está em uso.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nome</translation>
    </message>
    <message>
        <source>&amp;OCL</source>
        <translation>&amp;OCL</translation>
    </message>
    <message>
        <source>&amp;Range</source>
        <translation>&amp;Intervalo</translation>
    </message>
    <message>
        <source>&amp;Cells</source>
        <translation>&amp;Células</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>Maximize</source>
        <translation>Maximizar</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>Minimizar</translation>
    </message>
    <message>
        <source>&amp;Goal</source>
        <translation>M&amp;eta</translation>
    </message>
    <message>
        <source>For &amp;every</source>
        <translation>&amp;Para cada</translation>
    </message>
    <message>
        <source>Type OCL that must be true of every %1.</source>
        <translation>Digite OCL que deva ser verdadeiro para cada %1.</translation>
    </message>
    <message>
        <source>Type OCL that gives a number; self is the %1.</source>
        <translation>Digite OCL que resulte em um número; self é o objeto %1.</translation>
    </message>
    <message>
        <source>%1
It still needs a name.</source>
        <translation>%1
Ainda falta um nome.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::FrontChooser</name>
    <message>
        <source>Choose several objectives to see trade-offs</source>
        <translation>Escolha vários objetivos para ver os trade-offs</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>The objective that grows from left to right</source>
        <translation>O objetivo que cresce da esquerda para a direita</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>The objective that grows from bottom to top</source>
        <translation>O objetivo que cresce de baixo para cima</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::GeneTree</name>
    <message>
        <source>Pick an element in the outline to see more.</source>
        <translation>Escolha um em Elementos para ver mais.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1 (desativado)</translation>
    </message>
    <message>
        <source>There are no numbers or choices here, only texts and structure.</source>
        <translation>Não há números nem opções aqui, só textos e estrutura.</translation>
    </message>
    <message>
        <source>This model varies as a whole, not value by value.</source>
        <translation>Este modelo varia como um todo, não valor por valor.</translation>
    </message>
    <message>
        <source>Steer it under Goals and Search settings.</source>
        <translation>Oriente-o em Metas e em Ajustes da busca.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::GoalsPage</name>
    <message>
        <source>Works out the objective %1</source>
        <translation>Calcula o objetivo %1</translation>
    </message>
    <message>
        <source>Draws the previews</source>
        <translation>Desenha as prévias</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Add a number in OCL to minimize or maximize</source>
        <translation>Adicionar um número em OCL para minimizar ou maximizar</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensões</translation>
    </message>
    <message>
        <source>Add a number in OCL to sort variants by</source>
        <translation>Adicionar um número em OCL para classificar as variantes</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Likeness</source>
        <translation>Semelhança</translation>
    </message>
    <message>
        <source>To your favourites, or to your model while there are none</source>
        <translation>Com as suas favoritas, ou com o seu modelo enquanto não houver nenhuma</translation>
    </message>
    <message>
        <source>Minimize: %1</source>
        <translation>Minimizar: %1</translation>
    </message>
    <message>
        <source>Maximize: %1</source>
        <translation>Maximizar: %1</translation>
    </message>
    <message>
        <source>%1 (across)</source>
        <translation>%1 (horizontal)</translation>
    </message>
    <message>
        <source>%1 (down)</source>
        <translation>%1 (vertical)</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, de %2</translation>
    </message>
    <message>
        <source>Add your own to those that Across and Down offer.</source>
        <translation>Acrescente as suas às oferecidas em Horizontal e Vertical.</translation>
    </message>
    <message>
        <source>The profile names these programs. Only those that are ticked may run.</source>
        <translation>O perfil indica estes programas. Só os marcados podem ser executados.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::GridView</name>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Star it, to get more like this</source>
        <translation>Favoritar, para obter mais como esta</translation>
    </message>
    <message>
        <source>Dislike it, to get fewer like this</source>
        <translation>Rejeitar, para obter menos como esta</translation>
    </message>
    <message>
        <source>It would be lost at the scale of the others, so it has its own.</source>
        <translation>Ela se perderia na escala das outras, por isso tem escala própria.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::HandEdits</name>
    <message>
        <source>Keep Variant</source>
        <translation>Manter variante</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::HistoryList</name>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Changed the strategy</source>
        <translation>Mudou a estratégia</translation>
    </message>
    <message>
        <source>Started from the seed</source>
        <translation>Partiu da semente</translation>
    </message>
    <message>
        <source>Evolved: %L1 variants tried</source>
        <translation>Evoluiu: %L1 variantes testadas</translation>
    </message>
    <message>
        <source>Changed the bookmarks: %1 set aside</source>
        <translation>Mudou os marcadores: %1 no total</translation>
    </message>
    <message>
        <source>Chose: %1 starred, %2 disliked</source>
        <translation>Escolheu: favoritou %1, rejeitou %2</translation>
    </message>
    <message>
        <source>Changed the axes to %1</source>
        <translation>Mudou os eixos para %1</translation>
    </message>
    <message>
        <source>Changed the search settings</source>
        <translation>Mudou os ajustes da busca</translation>
    </message>
    <message>
        <source>Changed the search space: %1 clamped or locked</source>
        <translation>Mudou o espaço de busca: %1 com limite ou bloqueio</translation>
    </message>
    <message>
        <source>Changed the profile</source>
        <translation>Mudou o perfil</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1. %2 (after going back to %3)</source>
        <translation>%1. %2 (depois de voltar a %3)</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::HuntPage</name>
    <message>
        <source>Playing duels: %1%</source>
        <translation>Jogando duelos: %1%</translation>
    </message>
    <message>
        <source>Read the saved files again, and hunt</source>
        <translation>Ler de novo os arquivos salvos e caçar</translation>
    </message>
    <message>
        <source>Save Report…</source>
        <translation>Salvar relatório…</translation>
    </message>
    <message>
        <source>Write report.html, report.json and the findings&apos; models</source>
        <translation>Gravar report.html, report.json e os modelos dos achados</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>The file&apos;s settings</source>
        <translation>As configurações do arquivo</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Achados</translation>
    </message>
    <message>
        <source>Select one to watch it</source>
        <translation>Selecione um para assistir</translation>
    </message>
    <message>
        <source>Symptom</source>
        <translation>Sintoma</translation>
    </message>
    <message>
        <source>Suspects</source>
        <translation>Suspeitos</translation>
    </message>
    <message>
        <source>Smallest scenario</source>
        <translation>Menor cenário</translation>
    </message>
    <message>
        <source>Double-click one to see it in its model</source>
        <translation>Clique duas vezes em um para vê-lo no modelo</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Elemento</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Suspicion</source>
        <translation>Suspeita</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Com falha</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Sem falha</translation>
    </message>
    <message>
        <source>Ranked traces</source>
        <translation>Ranking de rastros</translation>
    </message>
    <message>
        <source>Furthest from the intent first</source>
        <translation>Primeiro os mais distantes da intenção</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Desvio</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Cenário</translation>
    </message>
    <message>
        <source>Preset: %1</source>
        <translation>Predefinição: %1</translation>
    </message>
    <message>
        <source>Hunt runs this game&apos;s own simulator: %1</source>
        <translation>Caçar executa o simulador próprio deste jogo: %1</translation>
    </message>
    <message>
        <source>The hunt cannot start. Mend its files, and press Hunt.</source>
        <translation>A caçada não pode começar. Corrija os arquivos dela e pressione Caçar.</translation>
    </message>
    <message>
        <source>%1 has unsaved edits, which the hunt does not see.</source>
        <translation>%1 tem edições não salvas, que a caçada não vê.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation>Caçar</translation>
    </message>
    <message>
        <source>%1 (not confirmed)</source>
        <translation>%1 (sem confirmação)</translation>
    </message>
    <message>
        <source>Nothing was found that goes against the designers&apos; intent.</source>
        <translation>Não foi encontrado nada que contrarie a intenção dos designers.</translation>
    </message>
    <message>
        <source>The simulator failed before anything was found.</source>
        <translation>O simulador falhou antes que algo fosse encontrado.</translation>
    </message>
    <message>
        <source>Folder for the Report</source>
        <translation>Pasta do relatório</translation>
    </message>
    <message>
        <source>The report is saved in %1.</source>
        <translation>O relatório foi salvo em %1.</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Correção</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::HuntTabs</name>
    <message>
        <source>Locate &amp;Bugs…</source>
        <translation>Localizar &amp;bugs…</translation>
    </message>
    <message>
        <source>Open a hunt, which finds the elements that make a game go wrong</source>
        <translation>Abrir uma caçada, que encontra os elementos que fazem um jogo dar errado</translation>
    </message>
    <message>
        <source>Open a Hunt</source>
        <translation>Abrir uma caçada</translation>
    </message>
    <message>
        <source>Hunts (*.yaml *.yml)</source>
        <translation>Caçadas (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>this file names no simulator, so it is no hunt</source>
        <translation>este arquivo não indica nenhum simulador, então não é uma caçada</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::LineagePanel</name>
    <message>
        <source>Every parent so far, oldest on the left. Select one to see it, or to breed from it again. Nothing is lost.</source>
        <translation>Todos os pais até agora, os mais antigos à esquerda. Selecione um para vê-lo ou para gerar filhos dele de novo. Nada se perde.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::LineageTree</name>
    <message>
        <source>Lineage</source>
        <translation>Linhagem</translation>
    </message>
    <message>
        <source>The seed</source>
        <translation>A semente</translation>
    </message>
    <message>
        <source>A model that you edited or added</source>
        <translation>Um modelo que você editou ou adicionou</translation>
    </message>
    <message>
        <source>A distant descendant of the seed</source>
        <translation>Um descendente distante da semente</translation>
    </message>
    <message>
        <source>Generation %1, from one parent</source>
        <translation>Geração %1, de um só pai</translation>
    </message>
    <message>
        <source>Generation %1, from two parents</source>
        <translation>Geração %1, de dois pais</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::LoadingPage</name>
    <message>
        <source>Opening %1…</source>
        <translation>Abrindo %1…</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::MainWindow</name>
    <message>
        <source>Welcome</source>
        <translation>Boas-vindas</translation>
    </message>
    <message>
        <source>Open a Folder</source>
        <translation>Abrir uma pasta</translation>
    </message>
    <message>
        <source>About Modelgrove</source>
        <translation>Sobre o Modelgrove</translation>
    </message>
    <message>
        <source>Modelgrove %1 grows variants of models while you steer.</source>
        <translation>O Modelgrove %1 cultiva variantes de modelos enquanto você orienta.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>%1 – Modelgrove</source>
        <translation>%1 – Modelgrove</translation>
    </message>
    <message>
        <source>Modelgrove</source>
        <translation>Modelgrove</translation>
    </message>
    <message>
        <source>Open a Model, a Metamodel or an Exploration</source>
        <translation>Abrir um modelo, um metamodelo ou uma exploração</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localizar…</translation>
    </message>
    <message>
        <source>Locate the Metamodel</source>
        <translation>Localizar o metamodelo</translation>
    </message>
    <message>
        <source>Metamodels (*.ecore);;All files (*)</source>
        <translation>Metamodelos (*.ecore);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>A model can only use what is saved. Save %1 first?</source>
        <translation>Um modelo só pode usar o que está salvo. Salvar %1 primeiro?</translation>
    </message>
    <message>
        <source>the unsaved edits of %1 cannot be opened yet: %2</source>
        <translation>as edições não salvas de %1 ainda não podem ser abertas: %2</translation>
    </message>
    <message>
        <source>Recover Edits</source>
        <translation>Recuperar edições</translation>
    </message>
    <message>
        <source>Modelgrove did not end properly. Your unsaved edits to %1 have been recovered.</source>
        <translation>O Modelgrove não foi encerrado corretamente. Suas edições não salvas em %1 foram recuperadas.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::Manual</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>First Page</source>
        <translation>Primeira página</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Buscar nesta página</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::NameEditor</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>A type and bounds may follow, as in pages : EInt [0..*]</source>
        <translation>Podem seguir-se um tipo e limites, como em pages : EInt [0..*]</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::NewModelDialog</name>
    <message>
        <source>&amp;Generate a valid model of about</source>
        <translation>&amp;Gerar um modelo válido com cerca de</translation>
    </message>
    <message>
        <source>New Model</source>
        <translation>Novo modelo</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Fill it with objects and links that meet the metamodel&apos;s constraints</source>
        <translation>Preenchê-lo com objetos e ligações que cumpram as restrições do metamodelo</translation>
    </message>
    <message>
        <source>Number of objects</source>
        <translation>Número de objetos</translation>
    </message>
    <message>
        <source> objects</source>
        <translation> objetos</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Procurar…</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Criar</translation>
    </message>
    <message>
        <source>Metamodel</source>
        <translation>Metamodelo</translation>
    </message>
    <message>
        <source>Root class</source>
        <translation>Classe raiz</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Conteúdo</translation>
    </message>
    <message>
        <source>Choose a Metamodel</source>
        <translation>Escolher um metamodelo</translation>
    </message>
    <message>
        <source>Metamodels (*.ecore);;All files (*)</source>
        <translation>Metamodelos (*.ecore);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>its plugin cannot be loaded</source>
        <translation>não foi possível carregar seu plugin</translation>
    </message>
    <message>
        <source>made to be a root</source>
        <translation>feita para ser raiz</translation>
    </message>
    <message>
        <source>It has no class that can be created.</source>
        <translation>Ele não tem nenhuma classe que possa ser instanciada.</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Gerando…</translation>
    </message>
    <message>
        <source>Nothing was generated: %1</source>
        <translation>Nada foi gerado: %1</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, linha %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::ObjectCommands</name>
    <message>
        <source>Cut</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>Criar %1</translation>
    </message>
    <message>
        <source>Nothing can be added here</source>
        <translation>Nada pode ser adicionado aqui</translation>
    </message>
    <message>
        <source>It links to nothing</source>
        <translation>Não se liga a nada</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::OclConsole</name>
    <message>
        <source>OCL expression</source>
        <translation>Expressão OCL</translation>
    </message>
    <message>
        <source>Type OCL, such as self.eAllContents()-&gt;size(), and press Return</source>
        <translation>Digite OCL, como self.eAllContents()-&gt;size(), e pressione Enter</translation>
    </message>
    <message>
        <source>self is %1</source>
        <translation>self é %1</translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation>Avaliando…</translation>
    </message>
    <message>
        <source>invalid: %1</source>
        <translation>invalid: %1</translation>
    </message>
    <message>
        <source>The %1 is empty.</source>
        <translation>A coleção %1 está vazia.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::Outline</name>
    <message>
        <source>Outline</source>
        <translation>Elementos</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::ParameterForm</name>
    <message>
        <source>Preset</source>
        <translation>Predefinição</translation>
    </message>
    <message>
        <source>For this kind of model</source>
        <translation>Para este tipo de modelo</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Padrão</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::Picker</name>
    <message>
        <source>Search for a %1</source>
        <translation>Buscar %1</translation>
    </message>
    <message>
        <source>There may be more. Type to narrow the list.</source>
        <translation>Pode haver mais. Digite para filtrar a lista.</translation>
    </message>
    <message>
        <source>There is nothing yet that it could link to.</source>
        <translation>Ainda não há nada a que se possa ligar.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nada corresponde.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can no longer be found</source>
        <translation>não é mais possível encontrar &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::PlotView</name>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>There are no variants yet. Press Evolve.</source>
        <translation>Ainda não há variantes. Pressione Evoluir.</translation>
    </message>
    <message>
        <source>Fitness: %1</source>
        <translation>Aptidão: %1</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::PoolControl</name>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desligado</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::PoolsView</name>
    <message>
        <source>Suggestion and pools</source>
        <translation>Sugestão e pools</translation>
    </message>
    <message>
        <source>Best of this pool</source>
        <translation>Melhor deste pool</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>Sugestão</translation>
    </message>
    <message>
        <source>Runner-up %L1</source>
        <translation>Alternativa %L1</translation>
    </message>
    <message>
        <source>Star it, to move on from it</source>
        <translation>Favoritar, para prosseguir a partir dela</translation>
    </message>
    <message>
        <source>Dislike it, to get fewer like this</source>
        <translation>Rejeitar, para obter menos como esta</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>There is no suggestion yet. Press Evolve.</source>
        <translation>Ainda não há sugestão. Pressione Evoluir.</translation>
    </message>
    <message>
        <source>This pool is empty.</source>
        <translation>Este pool está vazio.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::PopulationView</name>
    <message>
        <source>Population</source>
        <translation>População</translation>
    </message>
    <message>
        <source>How the variants play</source>
        <translation>Como as variantes são reproduzidas</translation>
    </message>
    <message>
        <source>In turn, each is selected and plays from its beginning. Pause to stay with one.</source>
        <translation>Uma por vez, cada uma é selecionada e reproduzida desde o início. Pause para ficar em uma.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>Uma por vez</translation>
    </message>
    <message>
        <source>In turn, %L1 s each</source>
        <translation>Uma por vez, %L1 s cada</translation>
    </message>
    <message>
        <source>Star it, to make it a parent of the next generation</source>
        <translation>Favoritar, para que seja um dos pais da próxima geração</translation>
    </message>
    <message>
        <source>Bookmark it, to return to it</source>
        <translation>Marcar, para voltar a ela</translation>
    </message>
    <message>
        <source>Dislike it, to get fewer like this</source>
        <translation>Rejeitar, para obter menos como esta</translation>
    </message>
    <message>
        <source>Breeding…</source>
        <translation>Gerando…</translation>
    </message>
    <message>
        <source>There are no children to show.
Re-roll, go back, or unlock something.</source>
        <translation>Não há filhos para mostrar.
Sorteie de novo, volte ou desbloqueie algo.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Pai</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::PreviewPane</name>
    <message>
        <source>The selected variant beside your model</source>
        <translation>A variante selecionada ao lado do seu modelo</translation>
    </message>
    <message>
        <source>Reference: %1</source>
        <translation>Referência: %1</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Selecionada</translation>
    </message>
    <message>
        <source>Drag to orbit, turn the wheel to zoom, and double-click to reset</source>
        <translation>Arraste para orbitar, gire a roda para dar zoom e clique duas vezes para redefinir</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::ProfileFile</name>
    <message>
        <source>Save Profile</source>
        <translation>Salvar perfil</translation>
    </message>
    <message>
        <source>%1 was changed elsewhere since this exploration took it up. Replace what it says with your settings?</source>
        <translation>%1 foi alterado em outro lugar desde que esta exploração o carregou. Substituir o conteúdo pelas suas configurações?</translation>
    </message>
    <message>
        <source>Save your model first, because its profile will lie beside it.</source>
        <translation>Salve primeiro o seu modelo, porque o perfil ficará ao lado dele.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 foi salvo</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::ProjectPanel</name>
    <message>
        <source>The files of the project</source>
        <translation>Os arquivos do projeto</translation>
    </message>
    <message>
        <source>There are no models here.</source>
        <translation>Não há modelos aqui.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lendo…</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::PropertiesTree</name>
    <message>
        <source>Properties</source>
        <translation>Propriedades</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Propriedade</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Selecionada</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referência</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::PropertyForm</name>
    <message>
        <source>Select an object to see its properties.</source>
        <translation>Selecione um objeto para ver suas propriedades.</translation>
    </message>
    <message>
        <source>%1 *</source>
        <comment>a required feature</comment>
        <translation>%1 *</translation>
    </message>
    <message>
        <source>Unset, so that the default applies</source>
        <translation>Limpar, para que valha o padrão</translation>
    </message>
    <message>
        <source>%L1 objects</source>
        <translation>%L1 objetos</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::RangeField</name>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou mais</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Até</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sem limite</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>Give both ends of the range.</source>
        <translation>Informe os dois extremos do intervalo.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number.</source>
        <translation>&apos;%1&apos; não é um número.</translation>
    </message>
    <message>
        <source>The smaller number comes first.</source>
        <translation>O número menor vem primeiro.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::RankingView</name>
    <message>
        <source>Ranking</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Star it, to get more like this</source>
        <translation>Favoritar, para obter mais como esta</translation>
    </message>
    <message>
        <source>Dislike it, to get fewer like this</source>
        <translation>Rejeitar, para obter menos como esta</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>There are no variants yet. Press Evolve.</source>
        <translation>Ainda não há variantes. Pressione Evoluir.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::RecoveryFile</name>
    <message>
        <source>these unsaved edits cannot be recovered: %1</source>
        <translation>estas edições não salvas não podem ser recuperadas: %1</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::RepairDialog</name>
    <message>
        <source>Repair</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>What to repair</source>
        <translation>O que reparar</translation>
    </message>
    <message>
        <source>The whole model</source>
        <translation>O modelo inteiro</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Só %1</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Reparos</translation>
    </message>
    <message>
        <source>What the repair does</source>
        <translation>O que o reparo faz</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Looking for the smallest changes that help…</source>
        <translation>Procurando as menores alterações que ajudem…</translation>
    </message>
    <message>
        <source>There is nothing to repair: no rule is violated.</source>
        <translation>Não há nada a reparar: nenhuma regra é violada.</translation>
    </message>
    <message>
        <source>No change was found that helps without breaking another rule. Violations: %L1.</source>
        <translation>Não foi encontrada nenhuma alteração que ajude sem violar outra regra. Violações: %L1.</translation>
    </message>
    <message>
        <source>Violations: %L1. Pick a repair; you can undo it afterwards.</source>
        <translation>Violações: %L1. Escolha um reparo; você pode desfazê-lo depois.</translation>
    </message>
    <message>
        <source>%1
The profile&apos;s constraints were left out: %2</source>
        <translation>%1
As restrições do perfil ficaram de fora: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1, e mais %n</numerusform>
            <numerusform>%1, e mais %n</numerusform>
        </translation>
    </message>
    <message>
        <source>fixes all</source>
        <translation>corrige tudo</translation>
    </message>
    <message>
        <source>fixes %L1, leaves %L2</source>
        <translation>corrige %L1, deixa %L2</translation>
    </message>
    <message>
        <source>%L1 more are not listed.</source>
        <translation>Há mais %L1 fora da lista.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Alterações</translation>
    </message>
    <message>
        <source>Fixes</source>
        <translation>Correções</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Pendências</translation>
    </message>
    <message>
        <source>Other violations: %L1</source>
        <translation>Outras violações: %L1</translation>
    </message>
    <message>
        <source>The model is repaired.</source>
        <translation>O modelo foi reparado.</translation>
    </message>
    <message>
        <source>Violations fixed: %L1. Left: %L2.</source>
        <translation>Violações corrigidas: %L1. Restantes: %L2.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::ResultList</name>
    <message>
        <source>%L1 more are not listed.</source>
        <translation>Há mais %L1 fora da lista.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::RulesPage</name>
    <message>
        <source>Structure</source>
        <translation>Estrutura</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Restrições</translation>
    </message>
    <message>
        <source>Add a rule in OCL that every variant must meet</source>
        <translation>Adicionar uma regra em OCL que toda variante deve cumprir</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Hábitos</translation>
    </message>
    <message>
        <source>Also learnt from</source>
        <translation>Também aprendido de</translation>
    </message>
    <message>
        <source>Every %1: %2</source>
        <translation>Cada %1: %2</translation>
    </message>
    <message>
        <source>Only those of the metamodel hold so far.</source>
        <translation>Por enquanto só valem as do metamodelo.</translation>
    </message>
    <message>
        <source>No other model was studied.</source>
        <translation>Nenhum outro modelo foi estudado.</translation>
    </message>
    <message>
        <source>Add, remove, move and relink objects</source>
        <translation>Adicionar, remover, mover e religar objetos</translation>
    </message>
    <message>
        <source>Objects in a variant: %1</source>
        <translation>Objetos em uma variante: %1</translation>
    </message>
    <message>
        <source>%1, and widened to take in your model</source>
        <translation>%1, com ampliação para abranger o seu modelo</translation>
    </message>
    <message>
        <source>Your model shows none beyond what its metamodel demands.</source>
        <translation>Seu modelo não mostra nenhum além do que o metamodelo exige.</translation>
    </message>
    <message>
        <source>These hold throughout your model, so variants keep them up.</source>
        <translation>Estes valem em todo o seu modelo, então as variantes os mantêm.</translation>
    </message>
    <message>
        <source>%1 The first %L2 of %L3 are listed.</source>
        <translation>%1 Estão listados os primeiros %L2 de %L3.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::Section</name>
    <message>
        <source>New</source>
        <translation>Criar</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Remover %1</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::SizeDialog</name>
    <message>
        <source>Size of the Variants</source>
        <translation>Tamanho das variantes</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>&amp;Objects</source>
        <translation>&amp;Objetos</translation>
    </message>
    <message numerus="yes">
        <source>Your model has %Ln object(s). Leave both fields empty for a size that follows it.</source>
        <translation>
            <numerusform>Seu modelo tem %Ln objeto. Deixe os dois campos vazios para um tamanho que o acompanhe.</numerusform>
            <numerusform>Seu modelo tem %Ln objetos. Deixe os dois campos vazios para um tamanho que o acompanhe.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::Soundtrack</name>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Ligar o som</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Desligar o som</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::SpacePanel</name>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Clamp or lock single values of the selected variant</source>
        <translation>Limitar ou bloquear valores individuais da variante selecionada</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Características</translation>
    </message>
    <message>
        <source>How far each feature varies, wherever it occurs</source>
        <translation>Quanto cada característica varia, onde quer que ocorra</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Structure, size, constraints and habits</source>
        <translation>Estrutura, tamanho, restrições e hábitos</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Metas</translation>
    </message>
    <message>
        <source>Objectives and dimensions</source>
        <translation>Objetivos e dimensões</translation>
    </message>
    <message>
        <source>More for the search space</source>
        <translation>Mais opções do espaço de busca</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>• Unsaved: %1</source>
        <translation>• Não salvo: %1</translation>
    </message>
    <message>
        <source>No profile yet</source>
        <translation>Ainda sem perfil</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::SpaceTree</name>
    <message>
        <source>Search space</source>
        <translation>Espaço de busca</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Propriedade</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Até</translation>
    </message>
    <message>
        <source>Give every variant the value that the selected one has</source>
        <translation>Dar a todas as variantes o valor da selecionada</translation>
    </message>
    <message>
        <source>any</source>
        <translation>qualquer</translation>
    </message>
    <message>
        <source>%1 to %2, %3. Type a number to clamp it, or nothing to let it go.</source>
        <translation>%1 a %2, %3. Digite um número para limitar, ou nada para liberar.</translation>
    </message>
    <message>
        <source>Give every variant all of this as the selected one has it</source>
        <translation>Dar a todas as variantes tudo isto como está na selecionada</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number, so the range of %2 stays as it was.</source>
        <translation>&apos;%1&apos; não é um número, então o intervalo de %2 fica como estava.</translation>
    </message>
    <message>
        <source>The range of %1 stays as it was, because %2.</source>
        <translation>O intervalo de %1 fica como estava, porque %2.</translation>
    </message>
    <message>
        <source>%1 is locked with its element or its feature. Unlock that in the outline, or under Features.</source>
        <translation>O bloqueio de %1 vem do seu elemento ou da sua característica. Desbloqueie em Elementos ou em Características.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::SteeringBar</name>
    <message>
        <source>Strategy</source>
        <translation>Estratégia</translation>
    </message>
    <message>
        <source>How variants are found and shown</source>
        <translation>Como as variantes são encontradas e mostradas</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>What the search strives for</source>
        <translation>O que a busca procura alcançar</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>The quality that changes from left to right</source>
        <translation>A qualidade que muda da esquerda para a direita</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>The quality that changes from top to bottom</source>
        <translation>A qualidade que muda de cima para baixo</translation>
    </message>
    <message>
        <source>Bins and axes</source>
        <translation>Faixas e eixos</translation>
    </message>
    <message>
        <source>Give an axis more or fewer bins, or add and remove axes</source>
        <translation>Dar mais ou menos faixas a um eixo, ou adicionar e remover eixos</translation>
    </message>
    <message>
        <source>No objective</source>
        <translation>Sem objetivo</translation>
    </message>
    <message>
        <source>Only your choices steer the search</source>
        <translation>Só as suas escolhas orientam a busca</translation>
    </message>
    <message>
        <source>Least %1</source>
        <translation>Mínimo de %1</translation>
    </message>
    <message>
        <source>Most %1</source>
        <translation>Máximo de %1</translation>
    </message>
    <message>
        <source>All objectives</source>
        <translation>Todos os objetivos</translation>
    </message>
    <message>
        <source>Several…</source>
        <translation>Vários…</translation>
    </message>
    <message>
        <source>Choose several objectives, and how much each counts</source>
        <translation>Escolher vários objetivos, e quanto cada um conta</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::StyleEditor</name>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>Drawn as</source>
        <translation>Desenhar como</translation>
    </message>
    <message>
        <source>Arrow from</source>
        <translation>Seta de</translation>
    </message>
    <message>
        <source>Arrow to</source>
        <translation>Seta para</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Redefinir</translation>
    </message>
    <message>
        <source>Draw this class as it was at first</source>
        <translation>Desenhar esta classe como era no início</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>Arredondada</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Retângulo</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipse</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Losango</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Hexágono</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Verde-azulado</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violeta</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Âmbar</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Cinza</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Outra…</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caixa</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Seta</translation>
    </message>
    <message>
        <source>Its container</source>
        <translation>Seu contêiner</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::Suspects</name>
    <message>
        <source>a bug hunt suspects it</source>
        <translation>uma caçada a bugs suspeita dele</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::Timeline</name>
    <message>
        <source>Pause or play</source>
        <translation>Pausar ou reproduzir</translation>
    </message>
    <message>
        <source>Background, guides and other ways of looking</source>
        <translation>Fundo, guias e outras formas de ver</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Drag to scrub all previews in step. The arrow keys go frame by frame.</source>
        <translation>Arraste para percorrer todas as prévias em sincronia. As setas avançam quadro a quadro.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Exibir</translation>
    </message>
    <message>
        <source>Solo: show only this</source>
        <translation>Solo: mostrar só isto</translation>
    </message>
    <message>
        <source>Mute: hide this</source>
        <translation>Mudo: ocultar isto</translation>
    </message>
    <message>
        <source>Lock: keep this as it is while the rest evolves</source>
        <translation>Bloquear: manter isto como está enquanto o resto evolui</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::ToolGesture</name>
    <message>
        <source>A new %1 cannot go there. Click a box that is not greyed out.</source>
        <translation>Um novo objeto %1 não pode ficar aí. Clique em uma caixa que não esteja esmaecida.</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>Criar %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot lead from %2 to %3.</source>
        <translation>&apos;%1&apos; não pode levar de %2 a %3.</translation>
    </message>
    <message>
        <source>Connect with %1</source>
        <translation>Conectar com %1</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::ToolPalette</name>
    <message>
        <source>Find a tool</source>
        <translation>Buscar ferramenta</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Selecionar</translation>
    </message>
    <message>
        <source>Select and move (Esc)</source>
        <translation>Selecionar e mover (Esc)</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Criar</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::TreeModel</name>
    <message>
        <source>in %1</source>
        <translation>em %1</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>não encontrado</translation>
    </message>
    <message>
        <source>This child lies in another file. Go to Target, on its container, opens it.</source>
        <translation>Este filho está em outro arquivo. Ir para o destino, no contêiner dele, o abre.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 a %L2</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::TreePanel</name>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Show only the objects that have these words in their name, class or text</source>
        <translation>Mostrar só os objetos que têm estas palavras no nome, na classe ou no texto</translation>
    </message>
    <message>
        <source>The objects of the model</source>
        <translation>Os objetos do modelo</translation>
    </message>
    <message>
        <source>The first %L1</source>
        <translation>Os primeiros %L1</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>Encontrados: %L1</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::VariantStrip</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::WeightSlider</name>
    <message>
        <source>Weight of %1</source>
        <translation>Peso de %1</translation>
    </message>
    <message>
        <source>How much it counts: to the left for less of it, to the right for more</source>
        <translation>Quanto conta: à esquerda para ter menos, à direita para ter mais</translation>
    </message>
    <message>
        <source>How much it counts beside the other objectives</source>
        <translation>Quanto conta em relação aos outros objetivos</translation>
    </message>
    <message>
        <source>Weight %L1</source>
        <translation>Peso %L1</translation>
    </message>
    <message>
        <source>Less, %L1</source>
        <translation>Menos, %L1</translation>
    </message>
    <message>
        <source>More, %L1</source>
        <translation>Mais, %L1</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::WelcomePage</name>
    <message>
        <source>Modelgrove</source>
        <translation>Modelgrove</translation>
    </message>
    <message>
        <source>Open my DSL…</source>
        <translation>Abrir minha DSL…</translation>
    </message>
    <message>
        <source>Open a model or a metamodel of your own language, or a saved exploration</source>
        <translation>Abrir um modelo ou um metamodelo da sua própria linguagem, ou uma exploração salva</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recentes</translation>
    </message>
    <message>
        <source>Pick a starting point, star the variants you like, and grow more like them.</source>
        <translation>Escolha um ponto de partida, favorite as variantes de que gostar e cultive outras parecidas.</translation>
    </message>
    <message>
        <source>Start from an example</source>
        <translation>Comece por um exemplo</translation>
    </message>
    <message>
        <source>Or from your own files</source>
        <translation>Ou pelos seus próprios arquivos</translation>
    </message>
    <message>
        <source>Files that you open will be listed here.</source>
        <translation>Os arquivos que você abrir serão listados aqui.</translation>
    </message>
    <message>
        <source>Or drop a file on this window. These open too: %1.</source>
        <translation>Ou solte um arquivo nesta janela. Também abrem: %1.</translation>
    </message>
</context>
</TS>
