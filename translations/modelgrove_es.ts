<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>PluginMetadata</name>
    <message>
        <source>100 where all values are 2.048, and 0 where all are -5.12.</source>
        <translation>100 donde todos los valores son 2.048, y 0 donde todos son -5.12.</translation>
    </message>
    <message>
        <source>A campfire flame</source>
        <translation>La llama de una fogata</translation>
    </message>
    <message>
        <source>A canvas for levels, with a 3D view and suggestions.</source>
        <translation>Un lienzo para niveles, con vista 3D y sugerencias.</translation>
    </message>
    <message>
        <source>A shooter in which a player fights a boss among walls, spikes and towers, with a simulator for locate-bugs.</source>
        <translation>Un juego de disparos en el que un jugador lucha contra un jefe entre muros, púas y torres, con un simulador para locate-bugs.</translation>
    </message>
    <message>
        <source>A shower of hot metal</source>
        <translation>Una lluvia de metal candente</translation>
    </message>
    <message>
        <source>A slanting downpour</source>
        <translation>Un aguacero oblicuo</translation>
    </message>
    <message>
        <source>A slow, grey plume</source>
        <translation>Una columna lenta y gris</translation>
    </message>
    <message>
        <source>ASCII level</source>
        <translation>Nivel ASCII</translation>
    </message>
    <message>
        <source>About the worst fitness that is of interest. Turn its sign if the objective is minimised.</source>
        <translation>Aproximadamente la peor aptitud que interesa. Cambie su signo si el objetivo se minimiza.</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Arte</translation>
    </message>
    <message>
        <source>As a share of the mean loss of a step for the worse. At 0 it only climbs.</source>
        <translation>Como proporción de la pérdida media de un paso a peor. Con 0 solo asciende.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Tamaño del lote</translation>
    </message>
    <message>
        <source>Benchmarks</source>
        <translation>Problemas de referencia</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>Both populations; players alone, in the plainest scenario; or nothing, so that each generation is random.</source>
        <translation>Ambas poblaciones; solo los jugadores, en el escenario más simple; o nada, de modo que cada generación sea aleatoria.</translation>
    </message>
    <message>
        <source>Breed pictures from a small network</source>
        <translation>Criar imágenes a partir de una red pequeña</translation>
    </message>
    <message>
        <source>Breeding</source>
        <translation>Cría</translation>
    </message>
    <message>
        <source>Breeds a small population from the parents that you pick, one generation at a time.</source>
        <translation>Cría una población pequeña a partir de los padres que elija, generación a generación.</translation>
    </message>
    <message>
        <source>Bug hunt</source>
        <translation>Caza de bugs</translation>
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
        <translation>Candidatos con cambios en textos, opciones, objetos y enlaces, por cada uno de un emisor. Hay al menos tres mientras los números por sí solos no muevan un eje.</translation>
    </message>
    <message>
        <source>Co-evolution</source>
        <translation>Coevolución</translation>
    </message>
    <message>
        <source>Cohesion less coupling, in Class Responsibility Assignment.</source>
        <translation>Cohesión menos acoplamiento, en la asignación de responsabilidades a clases (CRA).</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>Convergido</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>Convergencia</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Enfriamiento</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>Cruce</translation>
    </message>
    <message>
        <source>Draw a level with a colleague</source>
        <translation>Dibujar un nivel con un colega</translation>
    </message>
    <message>
        <source>Draws variants independently of one another and keeps the best. Any other strategy should beat it.</source>
        <translation>Sortea variantes independientes entre sí y conserva las mejores. Cualquier otra estrategia debería superarla.</translation>
    </message>
    <message>
        <source>Drifting flakes</source>
        <translation>Copos a la deriva</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>Mazmorra</translation>
    </message>
    <message>
        <source>Each child is the best of this many: plausible, unlike its siblings, and away from dislikes.</source>
        <translation>Cada hijo es el mejor de esta cantidad: plausible, distinto de sus hermanos y alejado de lo rechazado.</translation>
    </message>
    <message>
        <source>Each gene changes with the chance 1/n. This says what n is: the genes, or the hunt&apos;s &apos;count&apos;.</source>
        <translation>Cada gen cambia con probabilidad 1/n. Esto indica qué es n: los genes, o el &apos;count&apos; de la caza.</translation>
    </message>
    <message>
        <source>Each variant has a random share of the model drawn anew, from this share to all of it.</source>
        <translation>En cada variante se sortea de nuevo una parte aleatoria del modelo, desde esta proporción hasta la totalidad.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Elitism</source>
        <translation>Elitismo</translation>
    </message>
    <message>
        <source>Emitters</source>
        <translation>Emisores</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>Celdas vacías</translation>
    </message>
    <message>
        <source>Enter a gallery that nobody has seen</source>
        <translation>Entrar en una galería que nadie ha visto</translation>
    </message>
    <message>
        <source>Evolves</source>
        <translation>Evoluciona</translation>
    </message>
    <message>
        <source>Evolves players and scenarios together, towards duels that go against the designers&apos; intent. It is for locate-bugs.</source>
        <translation>Hace evolucionar juntos jugadores y escenarios, hacia duelos que vayan contra la intención de los diseñadores. Es para locate-bugs.</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>Fills a grid by learning in which directions the model&apos;s numbers improve it. Best with many numbers and an objective.</source>
        <translation>Llena una cuadrícula aprendiendo en qué direcciones los números del modelo lo mejoran. Rinde más con muchos números y un objetivo.</translation>
    </message>
    <message>
        <source>Fills a grid with the best variant for each combination of qualities.</source>
        <translation>Llena una cuadrícula con la mejor variante de cada combinación de cualidades.</translation>
    </message>
    <message>
        <source>Find what is wrong with a boss and its arena</source>
        <translation>Encontrar qué falla en un jefe y su arena</translation>
    </message>
    <message>
        <source>Finds the best trade-offs between several objectives: the variants that no other beats on all of them.</source>
        <translation>Encuentra los mejores compromisos entre varios objetivos: las variantes a las que ninguna otra supera en todos ellos.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Fuegos artificiales</translation>
    </message>
    <message>
        <source>First half</source>
        <translation>Primera mitad</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Paso inicial</translation>
    </message>
    <message>
        <source>First temperature</source>
        <translation>Temperatura inicial</translation>
    </message>
    <message>
        <source>First threshold</source>
        <translation>Umbral inicial</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>Aptitud</translation>
    </message>
    <message>
        <source>For gaussian and line: the deviation of each number&apos;s step, as a share of its range.</source>
        <translation>Para gaussian y line: la desviación del paso de cada número, como proporción de su rango.</translation>
    </message>
    <message>
        <source>Four systems, with trails and sub-emitters</source>
        <translation>Cuatro sistemas, con estelas y subemisores</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gaussiana</translation>
    </message>
    <message>
        <source>Generate, tweak and evolve a game&apos;s effects</source>
        <translation>Generar, retocar y hacer evolucionar los efectos de un juego</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generaciones</translation>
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
        <translation>Escena de Godot 3</translation>
    </message>
    <message>
        <source>Godot 4 scene</source>
        <translation>Escena de Godot 4</translation>
    </message>
    <message>
        <source>Grimrock 2 dungeon</source>
        <translation>Mazmorra de Grimrock 2</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>Pautas</translation>
    </message>
    <message>
        <source>How far variants stray from your favourites. Each cell gets its own share of it.</source>
        <translation>Cuánto se alejan las variantes de sus favoritos. Cada celda recibe su propia parte.</translation>
    </message>
    <message>
        <source>How free the suggestion is to follow the objectives wherever they lead.</source>
        <translation>Cuánta libertad tiene la sugerencia para seguir los objetivos adonde lleven.</translation>
    </message>
    <message>
        <source>How long each pool evolves for one suggestion. More give better ones, later.</source>
        <translation>Cuánto evoluciona cada reserva para una sugerencia. Con más, son mejores pero tardan más.</translation>
    </message>
    <message>
        <source>How many candidates an emitter makes in each round. It learns from the better half.</source>
        <translation>Cuántos candidatos crea un emisor en cada ronda. Aprende de la mejor mitad.</translation>
    </message>
    <message>
        <source>How many candidates are made before the grid is updated. Threads share a batch.</source>
        <translation>Cuántos candidatos se crean antes de actualizar la cuadrícula. Los hilos se reparten cada lote.</translation>
    </message>
    <message>
        <source>How many children a generation has.</source>
        <translation>Cuántos hijos tiene una generación.</translation>
    </message>
    <message>
        <source>How many individuals each pool has.</source>
        <translation>Cuántos individuos tiene cada reserva.</translation>
    </message>
    <message>
        <source>How many of the best models on its way it keeps.</source>
        <translation>Cuántos de los mejores modelos de su recorrido conserva.</translation>
    </message>
    <message>
        <source>How many of the best variants are kept.</source>
        <translation>Cuántas de las mejores variantes se conservan.</translation>
    </message>
    <message>
        <source>How many of the other population each one meets in a generation; 0 for all.</source>
        <translation>Con cuántos de la otra población se enfrenta cada uno en una generación; 0 para todos.</translation>
    </message>
    <message>
        <source>How many players there are, and how many scenarios.</source>
        <translation>Cuántos jugadores hay, y cuántos escenarios.</translation>
    </message>
    <message>
        <source>How many searches run side by side.</source>
        <translation>Cuántas búsquedas se ejecutan en paralelo.</translation>
    </message>
    <message>
        <source>How many variants survive each generation. The front has no more than these.</source>
        <translation>Cuántas variantes sobreviven en cada generación. El frente no tiene más que estas.</translation>
    </message>
    <message>
        <source>How much of a child may change besides. At 0 it gets one edit.</source>
        <translation>Qué parte de un hijo puede cambiar además. Con 0 recibe una sola edición.</translation>
    </message>
    <message>
        <source>How much the next children differ from their parents.</source>
        <translation>Cuánto difieren de sus padres los próximos hijos.</translation>
    </message>
    <message>
        <source>How much the suggestion departs from what you have.</source>
        <translation>Cuánto se aparta la sugerencia de lo que usted tiene.</translation>
    </message>
    <message>
        <source>How much the suggestion stays with what you have.</source>
        <translation>Cuánto se ciñe la sugerencia a lo que usted tiene.</translation>
    </message>
    <message>
        <source>How quickly a cell&apos;s threshold rises to what is found there. At 0 the search only optimises; at 1 it leaves a cell at once.</source>
        <translation>Con qué rapidez sube el umbral de una celda hasta lo que se encuentra en ella. Con 0 la búsqueda solo optimiza; con 1 abandona la celda enseguida.</translation>
    </message>
    <message>
        <source>Improves one model step by step, and takes ever fewer steps for the worse.</source>
        <translation>Mejora un modelo paso a paso, y da cada vez menos pasos a peor.</translation>
    </message>
    <message>
        <source>Innovation</source>
        <translation>Innovación</translation>
    </message>
    <message>
        <source>Interactive GA</source>
        <translation>AG interactivo</translation>
    </message>
    <message>
        <source>Juice</source>
        <translation>Juice</translation>
    </message>
    <message>
        <source>Juicy breakout</source>
        <translation>Breakout con juice</translation>
    </message>
    <message>
        <source>Largest full covariance</source>
        <translation>Máxima covarianza completa</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Layer number</source>
        <translation>Número de capa</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Tasa de aprendizaje</translation>
    </message>
    <message>
        <source>Least change</source>
        <translation>Cambio mínimo</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Levels on a grid, with guidelines and with operators that carve halls and rooms.</source>
        <translation>Niveles en una cuadrícula, con pautas y con operadores que excavan pasillos y salas.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Live previews of particle effects.</source>
        <translation>Vistas previas en vivo de efectos de partículas.</translation>
    </message>
    <message>
        <source>MAP-Elites</source>
        <translation>MAP-Elites</translation>
    </message>
    <message>
        <source>Makes one suggestion at a time, from ideas near your model, far from it, and good by the objectives.</source>
        <translation>Hace una sugerencia cada vez, con ideas cercanas a su modelo, lejanas de él y buenas según los objetivos.</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>Mutación</translation>
    </message>
    <message>
        <source>NSGA-II</source>
        <translation>NSGA-II</translation>
    </message>
    <message>
        <source>New &amp;Gallery Walk</source>
        <translation>Nuevo paseo por la ga&amp;lería</translation>
    </message>
    <message>
        <source>New &amp;Juice Effect</source>
        <translation>Nuevo efecto de &amp;juice</translation>
    </message>
    <message>
        <source>New &amp;Level…</source>
        <translation>Nuevo ni&amp;vel…</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Uno</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Transitables</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Oponentes</translation>
    </message>
    <message>
        <source>Other edits</source>
        <translation>Otras ediciones</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>Pintura</translation>
    </message>
    <message>
        <source>Paintings and sculptures that grow from small networks of functions.</source>
        <translation>Pinturas y esculturas que nacen de pequeñas redes de funciones.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Artículo</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>Padres</translation>
    </message>
    <message>
        <source>Particle effects in the manner of Unity&apos;s, with nine dimensions to explore them by.</source>
        <translation>Efectos de partículas al estilo de los de Unity, con nueve dimensiones para explorarlos.</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partículas</translation>
    </message>
    <message>
        <source>Picbreeder genome</source>
        <translation>Genoma de Picbreeder</translation>
    </message>
    <message>
        <source>Pictures and meshes of evolved art, and a gallery to walk through.</source>
        <translation>Imágenes y mallas de arte evolutivo, y una galería por la que pasear.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publicado</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Lluvia</translation>
    </message>
    <message>
        <source>Random search</source>
        <translation>Búsqueda aleatoria</translation>
    </message>
    <message>
        <source>Redraw</source>
        <translation>Nuevo sorteo</translation>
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
        <translation>Escenas en las que los efectos de juice se ven y suenan, con un generador y una biblioteca.</translation>
    </message>
    <message>
        <source>Second half</source>
        <translation>Segunda mitad</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Varios</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Sacudida</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Similitud</translation>
    </message>
    <message>
        <source>Simulated annealing</source>
        <translation>Recocido simulado</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Humo</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Nieve</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Chispas</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Squeezer effects</source>
        <translation>Efectos de Squeezer</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>Estancado</translation>
    </message>
    <message>
        <source>Start an empty level of any size</source>
        <translation>Empezar un nivel vacío de cualquier tamaño</translation>
    </message>
    <message>
        <source>Start from a few random effects for a game</source>
        <translation>Empezar con unos cuantos efectos aleatorios para un juego</translation>
    </message>
    <message>
        <source>Start from a plain emitter</source>
        <translation>Empezar con un emisor simple</translation>
    </message>
    <message>
        <source>Stated</source>
        <translation>Indicado</translation>
    </message>
    <message>
        <source>Steered</source>
        <translation>Guiado</translation>
    </message>
    <message>
        <source>Step along the line</source>
        <translation>Paso a lo largo de la línea</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>Tamaño del paso</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>The arena, and replays of duels.</source>
        <translation>La arena, y repeticiones de duelos.</translation>
    </message>
    <message>
        <source>The chance that a child has two parents.</source>
        <translation>La probabilidad de que un hijo tenga dos padres.</translation>
    </message>
    <message>
        <source>The chance that two parents exchange their genes after one random point.</source>
        <translation>La probabilidad de que dos padres intercambien sus genes a partir de un punto aleatorio.</translation>
    </message>
    <message>
        <source>The deviation of the step towards the other elite, as a share of the way there.</source>
        <translation>La desviación del paso hacia la otra élite, como proporción de la distancia hasta ella.</translation>
    </message>
    <message>
        <source>The deviation with which an emitter starts, as a share of each number&apos;s range.</source>
        <translation>La desviación con que empieza un emisor, como proporción del rango de cada número.</translation>
    </message>
    <message>
        <source>The evaluations that cooling takes, after which it starts again from the best. With 0 it takes a budget of time, or that of an experiment; else each cooling is twice as long as the last.</source>
        <translation>Las evaluaciones que dura el enfriamiento, tras las cuales vuelve a empezar desde el mejor. Con 0 toma un presupuesto de tiempo, o el de un experimento; si no lo hay, cada enfriamiento dura el doble que el anterior.</translation>
    </message>
    <message>
        <source>The first temperature over the last.</source>
        <translation>La temperatura inicial dividida por la final.</translation>
    </message>
    <message>
        <source>The layer of tiles that is the level, by name.</source>
        <translation>La capa de tiles que es el nivel, por su nombre.</translation>
    </message>
    <message>
        <source>The objectives of the benchmark problems that come with Modelgrove.</source>
        <translation>Los objetivos de los problemas de referencia incluidos con Modelgrove.</translation>
    </message>
    <message>
        <source>The same by number, from 1 at the bottom.</source>
        <translation>Lo mismo por número, desde 1 en la capa inferior.</translation>
    </message>
    <message>
        <source>The share of a pool, its best, that goes on unchanged.</source>
        <translation>La proporción de una reserva, la mejor, que continúa sin cambios.</translation>
    </message>
    <message>
        <source>The share of children in which two values change places.</source>
        <translation>La proporción de hijos en los que dos valores intercambian su lugar.</translation>
    </message>
    <message>
        <source>The share of children that have two parents, when there are several.</source>
        <translation>La proporción de hijos que tienen dos padres, cuando hay varios.</translation>
    </message>
    <message>
        <source>The share of children that have two parents.</source>
        <translation>La proporción de hijos que tienen dos padres.</translation>
    </message>
    <message>
        <source>The sum of the first half of the values, each brought within 5.12.</source>
        <translation>La suma de la primera mitad de los valores, cada uno limitado a 5.12.</translation>
    </message>
    <message>
        <source>The sum of the second half of the values, each brought within 5.12.</source>
        <translation>La suma de la segunda mitad de los valores, cada uno limitado a 5.12.</translation>
    </message>
    <message>
        <source>The threshold at which a cell starts. worst: the worst fitness seen. stated: the first threshold below.</source>
        <translation>El umbral con que empieza una celda. worst: la peor aptitud vista. stated: el umbral inicial de abajo.</translation>
    </message>
    <message>
        <source>The tiles that are walls, as the map numbers them, such as 3, 5-9; or any, empty, none.</source>
        <translation>Los tiles que son muros, según los numera el mapa, como 3, 5-9; o any, empty, none.</translation>
    </message>
    <message>
        <source>Three pools</source>
        <translation>Tres reservas</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Mapa de Tiled</translation>
    </message>
    <message>
        <source>Tiles that nobody can walk on, by name, between commas.</source>
        <translation>Tiles por los que nadie puede caminar, por nombre y separados por comas.</translation>
    </message>
    <message>
        <source>Tiles that one can walk on, by name, between commas.</source>
        <translation>Tiles por los que se puede caminar, por nombre y separados por comas.</translation>
    </message>
    <message>
        <source>Trails, squashes and sounds in a game that you can play</source>
        <translation>Estelas, aplastamientos y sonidos en un juego al que puede jugar</translation>
    </message>
    <message>
        <source>Trees of effects that make a game feel alive, with a generator and Squeezer&apos;s files.</source>
        <translation>Árboles de efectos que dan vida a un juego, con un generador y los archivos de Squeezer.</translation>
    </message>
    <message>
        <source>Tries per child</source>
        <translation>Intentos por hijo</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Uniforme</translation>
    </message>
    <message>
        <source>Unity prefab</source>
        <translation>Prefab de Unity</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Variedad</translation>
    </message>
    <message>
        <source>Walk through paintings to evolve them</source>
        <translation>Atravesar pinturas para hacerlas evolucionar</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>When an emitter moves to a random elite. converged: its steps have vanished or its candidates all score alike. stalled: also when none passes a threshold.</source>
        <translation>Cuándo pasa un emisor a una élite aleatoria. converged: sus pasos se han anulado o todos sus candidatos puntúan igual. stalled: también cuando ninguno supera un umbral.</translation>
    </message>
    <message>
        <source>Which level of the dungeon, from 1.</source>
        <translation>Qué nivel de la mazmorra, desde 1.</translation>
    </message>
    <message>
        <source>Which of the file&apos;s genomes, from 1.</source>
        <translation>Cuál de los genomas del archivo, desde 1.</translation>
    </message>
    <message>
        <source>With more numbers than this, each learns only its own step size, which takes far less time and memory.</source>
        <translation>Con más números que estos, cada uno aprende solo su propio tamaño de paso, lo que requiere mucho menos tiempo y memoria.</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Peor</translation>
    </message>
    <message>
        <source>several: all that you pick have children. one: only the one that you picked last.</source>
        <translation>several: todos los que elija tienen hijos. one: solo el último que eligió.</translation>
    </message>
    <message>
        <source>steered: the three amounts also set how far the suggestion lies from your model. published: 3Buddy&apos;s algorithm, where they only mix the pools.</source>
        <translation>steered: las tres cantidades también fijan a qué distancia de su modelo queda la sugerencia. published: el algoritmo de 3Buddy, en el que solo mezclan las reservas.</translation>
    </message>
    <message>
        <source>steps: a few values, objects and links change, more at more strength. shake: the strength is the chance that each value changes, and the size of its step.</source>
        <translation>steps: cambian unos pocos valores, objetos y enlaces, más cuanto mayor es la fuerza. shake: la fuerza es la probabilidad de que cambie cada valor, y el tamaño de su paso.</translation>
    </message>
    <message>
        <source>steps: several values, objects and links change, and favourites are mixed. redraw: one number is drawn anew. edit: one text, object or link changes. gaussian: all numbers take a normal step. line: they also move along the line to another elite.</source>
        <translation>steps: cambian varios valores, objetos y enlaces, y se mezclan los favoritos. redraw: se sortea de nuevo un número. edit: cambia un texto, objeto o enlace. gaussian: todos los números dan un paso normal. line: además se mueven por la línea hacia otra élite.</translation>
    </message>
    <message>
        <source>variety: a set distance from the nearest favourite, and away from dislikes. similarity: as close as can be to all favourites at once. Objectives take the place of both.</source>
        <translation>variety: a una distancia fija del favorito más cercano, y lejos de lo rechazado. similarity: lo más cerca posible de todos los favoritos a la vez. Los objetivos sustituyen a ambos.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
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
        <translation>Salto</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Disparo</translation>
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
        <translation>Estático</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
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
        <translation>Una imagen de cualquier tamaño. X va hacia la derecha e Y hacia abajo, ambas de -1 a 1.</translation>
    </message>
    <message>
        <source>A shape in a box. Y runs up, and all three axes run from -1 to 1.</source>
        <translation>Una forma dentro de una caja. Y va hacia arriba, y los tres ejes van de -1 a 1.</translation>
    </message>
    <message>
        <source>A slot from 0, or the strength from 0 to 100.</source>
        <translation>Una casilla desde 0, o la fuerza de 0 a 100.</translation>
    </message>
    <message>
        <source>A smooth surface in place of blocks.</source>
        <translation>Una superficie suave en lugar de bloques.</translation>
    </message>
    <message>
        <source>A visit to the gallery. All its rooms follow from the seed and the actions.</source>
        <translation>Una visita a la galería. Todas sus salas se derivan de la semilla y de las acciones.</translation>
    </message>
    <message>
        <source>A voxel is there if its presence is above this.</source>
        <translation>Un vóxel existe si su presencia supera este valor.</translation>
    </message>
    <message>
        <source>Absolute</source>
        <translation>Absoluto</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Acciones</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Activación</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Sesgo</translation>
    </message>
    <message>
        <source>Bipolar gaussian</source>
        <translation>Gaussiana bipolar</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Carving</source>
        <translation>Tallado</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Recoger</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>Coloreado</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Coseno</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Cruzar</translation>
    </message>
    <message>
        <source>Deed</source>
        <translation>Acto</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Distance XY</source>
        <translation>Distancia XY</translation>
    </message>
    <message>
        <source>Distance XZ</source>
        <translation>Distancia XZ</translation>
    </message>
    <message>
        <source>Distance YZ</source>
        <translation>Distancia YZ</translation>
    </message>
    <message>
        <source>Distance scale</source>
        <translation>Escala de distancia</translation>
    </message>
    <message>
        <source>Drop function</source>
        <translation>Soltar función</translation>
    </message>
    <message>
        <source>Drop painting</source>
        <translation>Soltar pintura</translation>
    </message>
    <message>
        <source>Drop sculpture</source>
        <translation>Soltar escultura</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Este</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Gallery stretches the hue between its least and its greatest value. Picbreeder wraps it round.</source>
        <translation>Galería estira el tono entre su valor mínimo y su máximo. Picbreeder lo trata como cíclico.</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gaussiana</translation>
    </message>
    <message>
        <source>Gives a coordinate, a distance from the centre, or the constant 1.</source>
        <translation>Da una coordenada, una distancia al centro o la constante 1.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>How sculptures are cut from voxels.</source>
        <translation>Cómo se tallan las esculturas en vóxeles.</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Tono</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identidad</translation>
    </message>
    <message>
        <source>In voxels, from 1 to 64.</source>
        <translation>En vóxeles, de 1 a 64.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>Neurona</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodos</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>North east</source>
        <translation>Noreste</translation>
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
        <translation>Salida</translation>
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
        <translation>Presencia</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Magnitud</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Otra tirada</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Saturación</translation>
    </message>
    <message>
        <source>Sawtooth</source>
        <translation>Diente de sierra</translation>
    </message>
    <message>
        <source>Sculpture</source>
        <translation>Escultura</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>Sentido</translation>
    </message>
    <message>
        <source>Set strength</source>
        <translation>Ajustar fuerza</translation>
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
        <translation>Suave</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>South east</source>
        <translation>Sureste</translation>
    </message>
    <message>
        <source>South west</source>
        <translation>Suroeste</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Tanh</source>
        <translation>Tanh</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>The presence is also how opaque a voxel is.</source>
        <translation>La presencia es también la opacidad de un vóxel.</translation>
    </message>
    <message>
        <source>The version of the rules by which the actions were played.</source>
        <translation>La versión de las reglas con que se jugaron las acciones.</translation>
    </message>
    <message>
        <source>The wall or corner that it concerns, if any.</source>
        <translation>El muro o la esquina a que se refiere, si corresponde.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Translucent</source>
        <translation>Translúcida</translation>
    </message>
    <message>
        <source>Turns a place into a colour. Each neuron applies its function to the weighted sum of what is linked to it.</source>
        <translation>Convierte un lugar en un color. Cada neurona aplica su función a la suma ponderada de lo que está enlazado a ella.</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Paseo</translation>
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
        <translation>Por cuánto se multiplican las distancias al centro.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Without one, hue and saturation are 0, and brightness and presence are 1.</source>
        <translation>Si falta, el tono y la saturación valen 0, y el brillo y la presencia, 1.</translation>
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
        <translation>Un casco por el que se puede dañar al jefe.</translation>
    </message>
    <message>
        <source>A player visits the weak points in this order.</source>
        <translation>Un jugador visita los puntos débiles en este orden.</translation>
    </message>
    <message>
        <source>A round part of the boss, placed from the boss&apos;s centre. It stops the player and the player&apos;s shots.</source>
        <translation>Una parte redonda del jefe, situada respecto a su centro. Detiene al jugador y sus disparos.</translation>
    </message>
    <message>
        <source>A way of playing. The player orbits the boss, and stops before one weak point after another to shoot.</source>
        <translation>Una forma de jugar. El jugador gira en torno al jefe y se detiene a disparar ante un punto débil tras otro.</translation>
    </message>
    <message>
        <source>After this many steps the duel is a draw, which the player has not won.</source>
        <translation>Tras estos pasos el duelo es un empate, que el jugador no ha ganado.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Arco</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>Blast damage</source>
        <translation>Daño de explosión</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Jefe</translation>
    </message>
    <message>
        <source>By how much it aims beside the player.</source>
        <translation>Cuánto se desvía del jugador al apuntar.</translation>
    </message>
    <message>
        <source>Carries hits from a weak point towards the core, along the shortest way.</source>
        <translation>Lleva los impactos de un punto débil hacia el núcleo, por el camino más corto.</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Sentido horario</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Núcleo</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Dodges</source>
        <translation>Esquiva</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Fires at the player whenever it is loaded and the player is within its range. Walls stop its shots.</source>
        <translation>Dispara al jugador siempre que tenga carga y el jugador esté a su alcance. Los muros detienen sus disparos.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Protege</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Cañón</translation>
    </message>
    <message>
        <source>How far a shot may stray, to either side.</source>
        <translation>Cuánto puede desviarse un disparo, a cada lado.</translation>
    </message>
    <message>
        <source>How far a shot that meets a wall does harm.</source>
        <translation>Hasta qué distancia daña un disparo que da en un muro.</translation>
    </message>
    <message>
        <source>How far it keeps from a weak point.</source>
        <translation>A qué distancia se mantiene de un punto débil.</translation>
    </message>
    <message>
        <source>How far it moves to either side while it shoots.</source>
        <translation>Cuánto se mueve a cada lado mientras dispara.</translation>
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
        <translation>En porcentaje de la salud del jugador, por cada paso sobre ellas.</translation>
    </message>
    <message>
        <source>In percent of the player&apos;s health.</source>
        <translation>En porcentaje de la salud del jugador.</translation>
    </message>
    <message>
        <source>It changes sides when it is hit.</source>
        <translation>Cambia de lado cuando recibe un impacto.</translation>
    </message>
    <message>
        <source>It guards a sector round the boss, and fires over the boss&apos;s own hulls.</source>
        <translation>Protege un sector en torno al jefe, y dispara por encima de los cascos del propio jefe.</translation>
    </message>
    <message>
        <source>It is spent when it has drained this much.</source>
        <translation>Se agota cuando ha drenado esta cantidad.</translation>
    </message>
    <message>
        <source>It takes the weak points in reverse order.</source>
        <translation>Recorre los puntos débiles en orden inverso.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>Metres in a step.</source>
        <translation>Metros por paso.</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>Montura</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>Con nombre</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Paciencia</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Pieza</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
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
        <translation>Recarga</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Decorado</translation>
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
        <translation>Desvío</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Púas</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Dispersión</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Stops the player and all shots. It is placed by its middle, and its radius is half its thickness.</source>
        <translation>Detiene al jugador y todos los disparos. Se sitúa por su centro, y su radio es la mitad de su grosor.</translation>
    </message>
    <message>
        <source>Stops the player, and fires at it.</source>
        <translation>Detiene al jugador y le dispara.</translation>
    </message>
    <message>
        <source>Stops the shots at one weak point while it has charge.</source>
        <translation>Detiene los disparos a un punto débil mientras tenga carga.</translation>
    </message>
    <message>
        <source>Strafe</source>
        <translation>Paso lateral</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Zancada</translation>
    </message>
    <message>
        <source>The boss drifts along a figure of eight.</source>
        <translation>El jefe se desplaza trazando un ocho.</translation>
    </message>
    <message>
        <source>The middle of its sector, as the boss&apos;s centre sees it.</source>
        <translation>El centro de su sector, visto desde el centro del jefe.</translation>
    </message>
    <message>
        <source>The player wins when the weak points have drained this much.</source>
        <translation>El jugador gana cuando los puntos débiles han drenado esta cantidad.</translation>
    </message>
    <message>
        <source>The share of a hit that it passes on.</source>
        <translation>La proporción de un impacto que transmite.</translation>
    </message>
    <message>
        <source>The shots that it stops in a row.</source>
        <translation>Los disparos seguidos que detiene.</translation>
    </message>
    <message>
        <source>The steps after which it tries the next.</source>
        <translation>Los pasos tras los que prueba con el siguiente.</translation>
    </message>
    <message>
        <source>The steps in which it regains one.</source>
        <translation>Los pasos en que recupera uno.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Límite de tiempo</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Transferencia</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Weak point</source>
        <translation>Punto débil</translation>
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
        <translation>Lo que puede haber en la arena. Un escenario tiene algunas de las piezas.</translation>
    </message>
    <message>
        <source>What the player fights. Lengths are metres, angles degrees, and times steps, of which a second has 20.</source>
        <translation>Contra lo que lucha el jugador. Las longitudes van en metros, los ángulos en grados y los tiempos en pasos, 20 por segundo.</translation>
    </message>
    <message>
        <source>Where the links must lead.</source>
        <translation>Adónde deben llevar los enlaces.</translation>
    </message>
    <message>
        <source>Which weak point comes first, from the first to the last.</source>
        <translation>Qué punto débil va primero, del primero al último.</translation>
    </message>
    <message>
        <source>With 2, it skips every other one.</source>
        <translation>Con 2, se salta uno de cada dos.</translation>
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
        <translation>* equivale a todos.</translation>
    </message>
    <message>
        <source>A cloud of particles that spreads from the place of the trigger.</source>
        <translation>Una nube de partículas que se extiende desde el lugar del disparador.</translation>
    </message>
    <message>
        <source>A field of one of the object&apos;s scripts changes.</source>
        <translation>Cambia un campo de uno de los scripts del objeto.</translation>
    </message>
    <message>
        <source>A trigger of a class that this language does not know. It is written back as it came.</source>
        <translation>Un disparador de una clase que este lenguaje no conoce. Se vuelve a escribir tal como llegó.</translation>
    </message>
    <message>
        <source>Ab in out</source>
        <translation>AB entrada-salida</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>All instances</source>
        <translation>Todas las instancias</translation>
    </message>
    <message>
        <source>Along direction</source>
        <translation>Según la dirección</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>An effect of a class that this language does not know. It is written back as it came, and only waits in the preview.</source>
        <translation>Un efecto de una clase que este lenguaje no conoce. Se vuelve a escribir tal como llegó, y en la vista previa solo espera.</translation>
    </message>
    <message>
        <source>An effect that lasts.</source>
        <translation>Un efecto que dura.</translation>
    </message>
    <message>
        <source>An effect that runs others on objects of its own.</source>
        <translation>Un efecto que ejecuta otros sobre objetos propios.</translation>
    </message>
    <message>
        <source>An event that starts effects.</source>
        <translation>Un evento que inicia efectos.</translation>
    </message>
    <message>
        <source>Angle X</source>
        <translation>Ángulo X</translation>
    </message>
    <message>
        <source>Angle Y</source>
        <translation>Ángulo Y</translation>
    </message>
    <message>
        <source>Angle Z</source>
        <translation>Ángulo Z</translation>
    </message>
    <message>
        <source>Any change</source>
        <translation>Cualquier cambio</translation>
    </message>
    <message>
        <source>Anything that a Squeezer file can hold.</source>
        <translation>Cualquier cosa que pueda contener un archivo de Squeezer.</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Se aplica a</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Audio clip modulation</source>
        <translation>Modulación de clip de audio</translation>
    </message>
    <message>
        <source>Audio clip play</source>
        <translation>Reproducir clip de audio</translation>
    </message>
    <message>
        <source>Audio synth play</source>
        <translation>Reproducir audio sintetizado</translation>
    </message>
    <message>
        <source>Axis X</source>
        <translation>Eje X</translation>
    </message>
    <message>
        <source>Axis Y</source>
        <translation>Eje Y</translation>
    </message>
    <message>
        <source>Axis Z</source>
        <translation>Eje Z</translation>
    </message>
    <message>
        <source>Back in</source>
        <translation>Retroceso entrada</translation>
    </message>
    <message>
        <source>Back in out</source>
        <translation>Retroceso entrada-salida</translation>
    </message>
    <message>
        <source>Back out</source>
        <translation>Retroceso salida</translation>
    </message>
    <message>
        <source>Becomes false</source>
        <translation>Pasa a falso</translation>
    </message>
    <message>
        <source>Becomes true</source>
        <translation>Pasa a verdadero</translation>
    </message>
    <message>
        <source>Begins</source>
        <translation>Empieza</translation>
    </message>
    <message>
        <source>Bends the volume or pitch of a game&apos;s audio source. The preview has none.</source>
        <translation>Modula el volumen o el tono de una fuente de audio del juego. La vista previa no tiene ninguna.</translation>
    </message>
    <message>
        <source>Bit crush</source>
        <translation>Bitcrush</translation>
    </message>
    <message>
        <source>Bit crush sweep</source>
        <translation>Barrido de bitcrush</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>Parpadeo</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>Breaker</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Ráfaga</translation>
    </message>
    <message>
        <source>Calls into the game. The preview has nothing to call.</source>
        <translation>Llama al juego. La vista previa no tiene nada que llamar.</translation>
    </message>
    <message>
        <source>Camera background color change</source>
        <translation>Cambio del color de fondo de la cámara</translation>
    </message>
    <message>
        <source>Camera shake</source>
        <translation>Sacudida de cámara</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Cápsula</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Change amount</source>
        <translation>Cantidad del cambio</translation>
    </message>
    <message>
        <source>Change repeat</source>
        <translation>Repetición del cambio</translation>
    </message>
    <message>
        <source>Change speed</source>
        <translation>Velocidad del cambio</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Cambió</translation>
    </message>
    <message>
        <source>Changed and true</source>
        <translation>Cambió y es verdadero</translation>
    </message>
    <message>
        <source>Class name</source>
        <translation>Nombre de clase</translation>
    </message>
    <message>
        <source>Color A</source>
        <translation>Color A</translation>
    </message>
    <message>
        <source>Color B</source>
        <translation>Color B</translation>
    </message>
    <message>
        <source>Color G</source>
        <translation>Color G</translation>
    </message>
    <message>
        <source>Color R</source>
        <translation>Color R</translation>
    </message>
    <message>
        <source>Color tween</source>
        <translation>Tween de color</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>Component type</source>
        <translation>Tipo de componente</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Compresión</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>Cone flat</source>
        <translation>Cono plano</translation>
    </message>
    <message>
        <source>Cone round</source>
        <translation>Cono redondo</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>Continuous rotation</source>
        <translation>Rotación continua</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>Tiempo de espera</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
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
        <translation>Decaimiento</translation>
    </message>
    <message>
        <source>Deforms its target along the trigger&apos;s direction, and lets it spring back.</source>
        <translation>Deforma su destino en la dirección del disparador, y deja que recupere su forma.</translation>
    </message>
    <message>
        <source>Degrees a second.</source>
        <translation>Grados por segundo.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Retardo</translation>
    </message>
    <message>
        <source>Delay between loops</source>
        <translation>Retardo entre bucles</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Destruir</translation>
    </message>
    <message>
        <source>Direction factor</source>
        <translation>Factor de dirección</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>Desactivar</translation>
    </message>
    <message>
        <source>Disable renderer</source>
        <translation>Desactivar renderizador</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Resistencia</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Duty</source>
        <translation>Ciclo de trabajo</translation>
    </message>
    <message>
        <source>Duty sweep</source>
        <translation>Barrido del ciclo de trabajo</translation>
    </message>
    <message>
        <source>Each run lasts anything from the shortest duration to the duration.</source>
        <translation>Cada ejecución dura entre la duración mínima y la duración.</translation>
    </message>
    <message>
        <source>Each run waits anything up to the delay.</source>
        <translation>Cada ejecución espera un tiempo cualquiera, hasta el retardo.</translation>
    </message>
    <message>
        <source>Eases a colour.</source>
        <translation>Interpola un color.</translation>
    </message>
    <message>
        <source>Eases a field of a game&apos;s script. The preview has none.</source>
        <translation>Interpola un campo de un script del juego. La vista previa no tiene ninguno.</translation>
    </message>
    <message>
        <source>Eases a value towards another.</source>
        <translation>Interpola un valor hacia otro.</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Suavizado</translation>
    </message>
    <message>
        <source>Easing back</source>
        <translation>Suavizado de vuelta</translation>
    </message>
    <message>
        <source>Editor value</source>
        <translation>Valor del editor</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>Effects that run on each of those objects.</source>
        <translation>Efectos que se ejecutan sobre cada uno de esos objetos.</translation>
    </message>
    <message>
        <source>Effects that start together, and the objects that they act on.</source>
        <translation>Efectos que empiezan juntos, y los objetos sobre los que actúan.</translation>
    </message>
    <message>
        <source>Effects under an unknown field. They are written back, and not played.</source>
        <translation>Efectos en un campo desconocido. Se vuelven a escribir, y no se reproducen.</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Elemento</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>Activar</translation>
    </message>
    <message>
        <source>Ends when its earlier siblings have.</source>
        <translation>Termina cuando han terminado sus hermanos anteriores.</translation>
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
        <translation>Nombre del evento</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>Expo in</source>
        <translation>Expo entrada</translation>
    </message>
    <message>
        <source>Expo in out</source>
        <translation>Expo entrada-salida</translation>
    </message>
    <message>
        <source>Expo out</source>
        <translation>Expo salida</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Fires the custom triggers with this name.</source>
        <translation>Activa los disparadores personalizados con este nombre.</translation>
    </message>
    <message>
        <source>Follow ups</source>
        <translation>Continuaciones</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Sigue</translation>
    </message>
    <message>
        <source>Force X</source>
        <translation>Fuerza X</translation>
    </message>
    <message>
        <source>Force Y</source>
        <translation>Fuerza Y</translation>
    </message>
    <message>
        <source>Force Z</source>
        <translation>Fuerza Z</translation>
    </message>
    <message>
        <source>Freeze frame</source>
        <translation>Congelar imagen</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>From 1 to 10.</source>
        <translation>De 1 a 10.</translation>
    </message>
    <message>
        <source>From A</source>
        <translation>Desde A</translation>
    </message>
    <message>
        <source>From B</source>
        <translation>Desde B</translation>
    </message>
    <message>
        <source>From G</source>
        <translation>Desde G</translation>
    </message>
    <message>
        <source>From R</source>
        <translation>Desde R</translation>
    </message>
    <message>
        <source>From X</source>
        <translation>Desde X</translation>
    </message>
    <message>
        <source>From Y</source>
        <translation>Desde Y</translation>
    </message>
    <message>
        <source>From Z</source>
        <translation>Desde Z</translation>
    </message>
    <message>
        <source>Fullscreen flash</source>
        <translation>Destello a pantalla completa</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Greater</source>
        <translation>Mayor</translation>
    </message>
    <message>
        <source>Greater or equal</source>
        <translation>Mayor o igual</translation>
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
        <translation>Alto</translation>
    </message>
    <message>
        <source>Hides and shows its target in turn.</source>
        <translation>Oculta y muestra su destino alternativamente.</translation>
    </message>
    <message>
        <source>Hides its target.</source>
        <translation>Oculta su destino.</translation>
    </message>
    <message>
        <source>High pass</source>
        <translation>Paso alto</translation>
    </message>
    <message>
        <source>High pass sweep</source>
        <translation>Barrido de paso alto</translation>
    </message>
    <message>
        <source>How long they take to spread.</source>
        <translation>Cuánto tardan en extenderse.</translation>
    </message>
    <message>
        <source>How much of it goes along each axis.</source>
        <translation>Qué parte se aplica en cada eje.</translation>
    </message>
    <message>
        <source>How often a loop runs again; -1 for ever.</source>
        <translation>Cuántas veces se repite un bucle; -1 para siempre.</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Impacto</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensidad</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>Inverse cone</source>
        <translation>Cono invertido</translation>
    </message>
    <message>
        <source>Inverse semi sphere</source>
        <translation>Semiesfera invertida</translation>
    </message>
    <message>
        <source>Invoke unity event</source>
        <translation>Invocar evento de Unity</translation>
    </message>
    <message>
        <source>It goes by the trigger&apos;s direction too.</source>
        <translation>También sigue la dirección del disparador.</translation>
    </message>
    <message>
        <source>It is skipped for this long after it was started.</source>
        <translation>Se omite durante este tiempo después de iniciarse.</translation>
    </message>
    <message>
        <source>It is skipped, with all below it.</source>
        <translation>Se omite, con todo lo que contiene.</translation>
    </message>
    <message>
        <source>It starts from a value of its own, not from the present one.</source>
        <translation>Parte de un valor propio, no del actual.</translation>
    </message>
    <message>
        <source>Jolts its target about.</source>
        <translation>Sacude su destino.</translation>
    </message>
    <message>
        <source>Jolts the camera about.</source>
        <translation>Sacude la cámara.</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Conservado</translation>
    </message>
    <message>
        <source>Kept list</source>
        <translation>Lista conservada</translation>
    </message>
    <message>
        <source>Kept lists</source>
        <translation>Listas conservadas</translation>
    </message>
    <message>
        <source>Lays a colour over the whole picture.</source>
        <translation>Cubre toda la imagen con un color.</translation>
    </message>
    <message>
        <source>Leaves a copy of its target behind each time.</source>
        <translation>Deja atrás una copia de su destino cada vez.</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Menor</translation>
    </message>
    <message>
        <source>Less or equal</source>
        <translation>Menor o igual</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Tiempo de vida</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Lists of effects under fields that this language does not know.</source>
        <translation>Listas de efectos en campos que este lenguaje no conoce.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Bucle</translation>
    </message>
    <message>
        <source>Looper</source>
        <translation>Repetidor</translation>
    </message>
    <message>
        <source>Low pass</source>
        <translation>Paso bajo</translation>
    </message>
    <message>
        <source>Low pass sweep</source>
        <translation>Barrido de paso bajo</translation>
    </message>
    <message>
        <source>Lowest frequency</source>
        <translation>Frecuencia mínima</translation>
    </message>
    <message>
        <source>Makes a copy of its target, which may follow it.</source>
        <translation>Crea una copia de su destino, que puede seguirlo.</translation>
    </message>
    <message>
        <source>Makes many objects at once.</source>
        <translation>Crea muchos objetos a la vez.</translation>
    </message>
    <message>
        <source>Makes objects, which a Destroy must clean up.</source>
        <translation>Crea objetos, que un efecto Destruir debe limpiar.</translation>
    </message>
    <message>
        <source>Makes the size of its target quiver.</source>
        <translation>Hace temblar el tamaño de su destino.</translation>
    </message>
    <message>
        <source>Material color change</source>
        <translation>Cambio de color del material</translation>
    </message>
    <message>
        <source>Modulate pitch</source>
        <translation>Modular tono</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Moves its target.</source>
        <translation>Mueve su destino.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>En movimiento</translation>
    </message>
    <message>
        <source>Mutate on execution</source>
        <translation>Mutar al ejecutar</translation>
    </message>
    <message>
        <source>Mutation, regeneration and evolution neither change nor remove it.</source>
        <translation>La mutación, la regeneración y la evolución no lo cambian ni lo quitan.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Not equal</source>
        <translation>Distinto</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Offset X</source>
        <translation>Desplazamiento X</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>Desplazamiento Y</translation>
    </message>
    <message>
        <source>Offset Z</source>
        <translation>Desplazamiento Z</translation>
    </message>
    <message>
        <source>Offspring</source>
        <translation>Descendencia</translation>
    </message>
    <message>
        <source>On collision</source>
        <translation>Al colisionar</translation>
    </message>
    <message>
        <source>On custom event</source>
        <translation>Al ocurrir un evento propio</translation>
    </message>
    <message>
        <source>On destroy</source>
        <translation>Al destruirse</translation>
    </message>
    <message>
        <source>On disable</source>
        <translation>Al desactivarse</translation>
    </message>
    <message>
        <source>On move</source>
        <translation>Al moverse</translation>
    </message>
    <message>
        <source>On rotate</source>
        <translation>Al rotar</translation>
    </message>
    <message>
        <source>On start</source>
        <translation>Al iniciar</translation>
    </message>
    <message>
        <source>On state changed</source>
        <translation>Al cambiar de estado</translation>
    </message>
    <message>
        <source>One bright shape at the place of the trigger.</source>
        <translation>Una forma brillante en el lugar del disparador.</translation>
    </message>
    <message>
        <source>Only waits.</source>
        <translation>Solo espera.</translation>
    </message>
    <message>
        <source>Overtone falloff</source>
        <translation>Atenuación de armónicos</translation>
    </message>
    <message>
        <source>Overtones</source>
        <translation>Armónicos</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Padre</translation>
    </message>
    <message>
        <source>Particle puff</source>
        <translation>Nube de partículas</translation>
    </message>
    <message>
        <source>Particle scatter</source>
        <translation>Dispersión de partículas</translation>
    </message>
    <message>
        <source>Particles that fly off along the trigger&apos;s direction.</source>
        <translation>Partículas que salen despedidas en la dirección del disparador.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Phaser offset</source>
        <translation>Desfase del phaser</translation>
    </message>
    <message>
        <source>Phaser sweep</source>
        <translation>Barrido del phaser</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Recogida</translation>
    </message>
    <message>
        <source>Pieces that together are as large as its target.</source>
        <translation>Fragmentos que juntos son tan grandes como su destino.</translation>
    </message>
    <message>
        <source>Pink noise</source>
        <translation>Ruido rosa</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Player move</source>
        <translation>Jugador en marcha</translation>
    </message>
    <message>
        <source>Plays a synthesised sound. Its numbers are those of sfxr, from 0 or -1 to 1.</source>
        <translation>Reproduce un sonido sintetizado. Sus números son los de sfxr, de 0 o -1 a 1.</translation>
    </message>
    <message>
        <source>Plays one of the game&apos;s own clips, which the preview does not have.</source>
        <translation>Reproduce uno de los clips del juego, que la vista previa no tiene.</translation>
    </message>
    <message>
        <source>Positional flash</source>
        <translation>Destello posicional</translation>
    </message>
    <message>
        <source>Primitive</source>
        <translation>Primitiva</translation>
    </message>
    <message>
        <source>Projectile move</source>
        <translation>Proyectil en vuelo</translation>
    </message>
    <message>
        <source>Property tween</source>
        <translation>Tween de propiedad</translation>
    </message>
    <message>
        <source>Puff shape</source>
        <translation>Forma de la nube</translation>
    </message>
    <message>
        <source>Punch</source>
        <translation>Pegada</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Quad in</source>
        <translation>Cuadrática entrada</translation>
    </message>
    <message>
        <source>Quad in out</source>
        <translation>Cuadrática entrada-salida</translation>
    </message>
    <message>
        <source>Quad out</source>
        <translation>Cuadrática salida</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Poner en cola</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Ragdoll</source>
        <translation>Ragdoll</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatorio</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>Inicio aleatorio</translation>
    </message>
    <message>
        <source>Randomize delay</source>
        <translation>Retardo aleatorio</translation>
    </message>
    <message>
        <source>Randomize duration</source>
        <translation>Duración aleatoria</translation>
    </message>
    <message>
        <source>Rate X</source>
        <translation>Tasa X</translation>
    </message>
    <message>
        <source>Rate Y</source>
        <translation>Tasa Y</translation>
    </message>
    <message>
        <source>Rate Z</source>
        <translation>Tasa Z</translation>
    </message>
    <message>
        <source>React to</source>
        <translation>Reaccionar a</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Recolours or fades its target.</source>
        <translation>Cambia el color de su destino o lo desvanece.</translation>
    </message>
    <message>
        <source>Recolours the background.</source>
        <translation>Cambia el color del fondo.</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>Relativo</translation>
    </message>
    <message>
        <source>Removes its target.</source>
        <translation>Elimina su destino.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Repeat speed</source>
        <translation>Velocidad de repetición</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Resizes its target.</source>
        <translation>Cambia el tamaño de su destino.</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>Resonancia</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Rocks its target to and fro.</source>
        <translation>Balancea su destino de un lado a otro.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Rotar</translation>
    </message>
    <message>
        <source>Rotate towards direction</source>
        <translation>Rotar hacia la dirección</translation>
    </message>
    <message>
        <source>Saved effects, without a trigger.</source>
        <translation>Efectos guardados, sin disparador.</translation>
    </message>
    <message>
        <source>Saw</source>
        <translation>Sierra</translation>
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
        <translation>Cantidad del segundo cambio</translation>
    </message>
    <message>
        <source>Second change speed</source>
        <translation>Velocidad del segundo cambio</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Selector</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>Sí mismo</translation>
    </message>
    <message>
        <source>Semi sphere</source>
        <translation>Semiesfera</translation>
    </message>
    <message>
        <source>Set from value</source>
        <translation>Fijar valor inicial</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Sacudida</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Shatter</source>
        <translation>Fragmentar</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Disparo</translation>
    </message>
    <message>
        <source>Shortest duration</source>
        <translation>Duración mínima</translation>
    </message>
    <message>
        <source>Shows again</source>
        <translation>Reaparece</translation>
    </message>
    <message>
        <source>Siblings start together, and follow-ups when their parent has ended.</source>
        <translation>Los hermanos empiezan juntos, y las continuaciones, cuando termina su padre.</translation>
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
        <translation>Seno entrada-salida</translation>
    </message>
    <message>
        <source>Sine out</source>
        <translation>Seno salida</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Deslizamiento</translation>
    </message>
    <message>
        <source>Slide change</source>
        <translation>Cambio de deslizamiento</translation>
    </message>
    <message>
        <source>Slow motion and freezes do not affect it.</source>
        <translation>La cámara lenta y las congelaciones no le afectan.</translation>
    </message>
    <message>
        <source>Slows the game down or speeds it up.</source>
        <translation>Ralentiza o acelera el juego.</translation>
    </message>
    <message>
        <source>Smooth time</source>
        <translation>Tiempo de suavizado</translation>
    </message>
    <message>
        <source>Spawn copy</source>
        <translation>Crear copia</translation>
    </message>
    <message>
        <source>Spawner</source>
        <translation>Creador de objetos</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Spins its target.</source>
        <translation>Hace girar su destino.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Squash and stretch</source>
        <translation>Aplastar y estirar</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Acumulación</translation>
    </message>
    <message>
        <source>Starts its follow-ups at the end of each lap.</source>
        <translation>Inicia sus continuaciones al final de cada vuelta.</translation>
    </message>
    <message>
        <source>Starts one of its follow-ups, by chance.</source>
        <translation>Inicia una de sus continuaciones, al azar.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Permanecer</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Estático</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Se detiene</translation>
    </message>
    <message>
        <source>Stops the game for a moment.</source>
        <translation>Detiene el juego un momento.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Estirar</translation>
    </message>
    <message>
        <source>Sustain</source>
        <translation>Sostenimiento</translation>
    </message>
    <message>
        <source>Switches its target off.</source>
        <translation>Desactiva su destino.</translation>
    </message>
    <message>
        <source>Switches its target on.</source>
        <translation>Activa su destino.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Tags; * stands for all.</source>
        <translation>Etiquetas; * equivale a todas.</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>Tangente</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Target tag</source>
        <translation>Etiqueta de destino</translation>
    </message>
    <message>
        <source>The game objects that get these triggers.</source>
        <translation>Los objetos del juego que reciben estos disparadores.</translation>
    </message>
    <message>
        <source>The game or an effect raises a named event.</source>
        <translation>El juego o un efecto lanza un evento con nombre.</translation>
    </message>
    <message>
        <source>The goal is added to the starting value.</source>
        <translation>El valor final se suma al inicial.</translation>
    </message>
    <message>
        <source>The juice of one kind of game object. Times are seconds, lengths metres and angles degrees; Y is up.</source>
        <translation>El juice de un tipo de objeto del juego. Los tiempos van en segundos, las longitudes en metros y los ángulos en grados; Y apunta hacia arriba.</translation>
    </message>
    <message>
        <source>The object appears.</source>
        <translation>El objeto aparece.</translation>
    </message>
    <message>
        <source>The object is destroyed.</source>
        <translation>El objeto se destruye.</translation>
    </message>
    <message>
        <source>The object is switched off.</source>
        <translation>El objeto se desactiva.</translation>
    </message>
    <message>
        <source>The object meets another. Effects get the point of contact and its normal.</source>
        <translation>El objeto choca con otro. Los efectos reciben el punto de contacto y su normal.</translation>
    </message>
    <message>
        <source>The object moves, turns or stops. Effects get its direction.</source>
        <translation>El objeto se mueve, gira o se detiene. Los efectos reciben su dirección.</translation>
    </message>
    <message>
        <source>The object rotates.</source>
        <translation>El objeto rota.</translation>
    </message>
    <message>
        <source>The share of speed lost in each frame.</source>
        <translation>La proporción de velocidad que se pierde en cada fotograma.</translation>
    </message>
    <message>
        <source>The spread about this axis.</source>
        <translation>La dispersión en torno a este eje.</translation>
    </message>
    <message>
        <source>Throws its target along the trigger&apos;s direction. The target is its offspring.</source>
        <translation>Lanza su destino en la dirección del disparador. El destino es su descendencia.</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>Escala de tiempo</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>Temporizado</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>To A</source>
        <translation>Hasta A</translation>
    </message>
    <message>
        <source>To B</source>
        <translation>Hasta B</translation>
    </message>
    <message>
        <source>To G</source>
        <translation>Hasta G</translation>
    </message>
    <message>
        <source>To R</source>
        <translation>Hasta R</translation>
    </message>
    <message>
        <source>To X</source>
        <translation>Hasta X</translation>
    </message>
    <message>
        <source>To Y</source>
        <translation>Hasta Y</translation>
    </message>
    <message>
        <source>To Z</source>
        <translation>Hasta Z</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Velocidad máxima</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Estela</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Trasladar</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Disparador</translation>
    </message>
    <message>
        <source>Trigger custom event</source>
        <translation>Lanzar evento propio</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Disparadores</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Gira</translation>
    </message>
    <message>
        <source>Turns its target towards the trigger&apos;s direction.</source>
        <translation>Gira su destino hacia la dirección del disparador.</translation>
    </message>
    <message>
        <source>Turns its target.</source>
        <translation>Gira su destino.</translation>
    </message>
    <message>
        <source>Tween</source>
        <translation>Tween</translation>
    </message>
    <message>
        <source>Unknown effect</source>
        <translation>Efecto desconocido</translation>
    </message>
    <message>
        <source>Unknown trigger</source>
        <translation>Disparador desconocido</translation>
    </message>
    <message>
        <source>Unscaled time</source>
        <translation>Tiempo sin escalar</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Vibrato depth</source>
        <translation>Profundidad del vibrato</translation>
    </message>
    <message>
        <source>Vibrato speed</source>
        <translation>Velocidad del vibrato</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Wait for above</source>
        <translation>Esperar a los anteriores</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Onda</translation>
    </message>
    <message>
        <source>What happens if it is still running on its target.</source>
        <translation>Qué ocurre si aún se está ejecutando sobre su destino.</translation>
    </message>
    <message>
        <source>What the Squeezer file had here that this language has no place for, as JSON. It is written back.</source>
        <translation>Lo que el archivo de Squeezer tenía aquí y no tiene cabida en este lenguaje, como JSON. Se vuelve a escribir.</translation>
    </message>
    <message>
        <source>What the generator makes for this group.</source>
        <translation>Lo que crea el generador para este grupo.</translation>
    </message>
    <message>
        <source>While true</source>
        <translation>Mientras sea verdadero</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>Silbido</translation>
    </message>
    <message>
        <source>Wiggle</source>
        <translation>Balanceo</translation>
    </message>
    <message>
        <source>Wobble</source>
        <translation>Temblor</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>Ceder</translation>
    </message>
    <message>
        <source>Yoyo</source>
        <translation>Yoyó</translation>
    </message>
    <message>
        <source>Audio clip</source>
        <translation>Clip de audio</translation>
    </message>
    <message>
        <source>Background colour</source>
        <translation>Color de fondo</translation>
    </message>
    <message>
        <source>Clip modulation</source>
        <translation>Modulación de clip</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Face direction</source>
        <translation>Orientar</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Destello</translation>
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
        <translation>Al cambiar de estado</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Uno de</translation>
    </message>
    <message>
        <source>Raise event</source>
        <translation>Lanzar evento</translation>
    </message>
    <message>
        <source>Screen flash</source>
        <translation>Destello de pantalla</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Unity event</source>
        <translation>Evento de Unity</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Al ocurrir %1</translation>
    </message>
    <message>
        <source>On hitting %1</source>
        <translation>Al chocar con %1</translation>
    </message>
    <message>
        <source>Puff of %1</source>
        <translation>Nube de %1</translation>
    </message>
    <message>
        <source>Scatter of %1</source>
        <translation>Dispersión de %1</translation>
    </message>
    <message>
        <source>Shatter into %1</source>
        <translation>Fragmentar en %1</translation>
    </message>
    <message>
        <source>Squash</source>
        <translation>Aplastar</translation>
    </message>
</context>
<context>
    <name>http://modelgrove.org/levels/1</name>
    <message>
        <source>A grid of cells. X runs to the right and Y down, both from 0.</source>
        <translation>Una cuadrícula de celdas. X va hacia la derecha e Y hacia abajo, ambas desde 0.</translation>
    </message>
    <message>
        <source>A place in the level.</source>
        <translation>Un lugar del nivel.</translation>
    </message>
    <message>
        <source>A tile of the game.</source>
        <translation>Un tile del juego.</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Celda</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Puerta</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Este</translation>
    </message>
    <message>
        <source>Elevations</source>
        <translation>Elevaciones</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Extremo</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>It hangs on the wall that it faces, or is a door on that side of its cell.</source>
        <translation>Cuelga del muro hacia el que mira, o es una puerta en ese lado de su celda.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Ítem</translation>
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
        <translation>Escalera de mano</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Level object</source>
        <translation>Objeto de nivel</translation>
    </message>
    <message>
        <source>Locked cells</source>
        <translation>Celdas bloqueadas</translation>
    </message>
    <message>
        <source>Modelgrove chose the place, because the level did not say.</source>
        <translation>Modelgrove eligió el lugar, porque el nivel no lo indicaba.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Nobody can walk on it.</source>
        <translation>Nadie puede caminar por él.</translation>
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
        <translation>En el borde</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>Foso</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Propuesto</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rol</translation>
    </message>
    <message>
        <source>Row by row: 0 for any wall, 1 for any floor, and from 2 on the tile kinds in their order.</source>
        <translation>Fila por fila: 0 para cualquier muro, 1 para cualquier suelo y, desde 2, los tipos de tile en su orden.</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Something in the level. Suggestions leave its cells as they are.</source>
        <translation>Algo que hay en el nivel. Las sugerencias dejan sus celdas como están.</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation>Escalera de bajada</translation>
    </message>
    <message>
        <source>Stairs up</source>
        <translation>Escalera de subida</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Teleporter</source>
        <translation>Teletransportador</translation>
    </message>
    <message>
        <source>The cells that must not change, each as Y times the width plus X.</source>
        <translation>Las celdas que no deben cambiar, cada una como Y por el ancho más X.</translation>
    </message>
    <message>
        <source>The height of each cell&apos;s floor. A flat level has none.</source>
        <translation>La altura del suelo de cada celda. Un nivel plano no tiene ninguna.</translation>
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
        <translation>Qué significa para los caminos.</translation>
    </message>
    <message>
        <source>What its game calls it.</source>
        <translation>Cómo lo llama su juego.</translation>
    </message>
    <message>
        <source>Where in this level a teleporter leads.</source>
        <translation>A qué lugar de este nivel lleva un teletransportador.</translation>
    </message>
    <message>
        <source>Where the player comes in or leaves.</source>
        <translation>Por dónde entra o sale el jugador.</translation>
    </message>
    <message>
        <source>Which level or layer of its game&apos;s file it came from.</source>
        <translation>De qué nivel o capa del archivo de su juego procede.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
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
        <translation>0 emite solo desde la superficie o el borde, y 1 desde todo el interior.</translation>
    </message>
    <message>
        <source>2 plays it twice as fast.</source>
        <translation>2 lo reproduce al doble de velocidad.</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>A colour that may vary over time and between particles.</source>
        <translation>Un color que puede variar con el tiempo y entre partículas.</translation>
    </message>
    <message>
        <source>A cone may emit from its volume, and a box from its shell or edges.</source>
        <translation>Un cono puede emitir desde su volumen, y una caja desde su superficie o sus aristas.</translation>
    </message>
    <message>
        <source>A looping system starts as if it had run for a cycle. The preview always does.</source>
        <translation>Un sistema en bucle empieza como si ya llevara un ciclo. La vista previa siempre lo hace.</translation>
    </message>
    <message>
        <source>A number that may vary over time and between particles. The feature that holds it states its search range.</source>
        <translation>Un número que puede variar con el tiempo y entre partículas. La característica que lo contiene indica su rango de búsqueda.</translation>
    </message>
    <message>
        <source>A particle&apos;s width.</source>
        <translation>El ancho de una partícula.</translation>
    </message>
    <message>
        <source>A picture file, in place of the sprite. A relative path starts at the model.</source>
        <translation>Un archivo de imagen, en lugar del sprite. Una ruta relativa parte del modelo.</translation>
    </message>
    <message>
        <source>A place in the tree that has no system of its own.</source>
        <translation>Un lugar del árbol que no tiene sistema propio.</translation>
    </message>
    <message>
        <source>A stretched particle is drawn out along its motion.</source>
        <translation>Una partícula estirada se alarga en la dirección de su movimiento.</translation>
    </message>
    <message>
        <source>A velocity that is added to a particle&apos;s own, or an acceleration.</source>
        <translation>Una velocidad que se suma a la de la partícula, o una aceleración.</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Activo</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Aditiva</translation>
    </message>
    <message>
        <source>Adds the distance that it travels in this many seconds.</source>
        <translation>Añade la distancia que recorre en estos segundos.</translation>
    </message>
    <message>
        <source>Along the direction that the shape gives; backwards if negative.</source>
        <translation>En la dirección que da la forma; hacia atrás si es negativa.</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>Alpha from grey</source>
        <translation>Alfa desde gris</translation>
    </message>
    <message>
        <source>Alpha key</source>
        <translation>Clave de alfa</translation>
    </message>
    <message>
        <source>Alpha keys</source>
        <translation>Claves de alfa</translation>
    </message>
    <message>
        <source>An infinite slope makes a step.</source>
        <translation>Una pendiente infinita forma un escalón.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Arco</translation>
    </message>
    <message>
        <source>As a share of the particle&apos;s.</source>
        <translation>Como proporción del valor de la partícula.</translation>
    </message>
    <message>
        <source>As in Unity: Z points away from the viewer, and rotations are made about Z, then X, then Y. Shapes emit along Z.</source>
        <translation>Como en Unity: Z se aleja del observador, y las rotaciones se hacen en torno a Z, luego X y luego Y. Las formas emiten a lo largo de Z.</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Between its firings.</source>
        <translation>Entre sus activaciones.</translation>
    </message>
    <message>
        <source>Between the cone&apos;s axis and its side.</source>
        <translation>Entre el eje del cono y su lado.</translation>
    </message>
    <message>
        <source>Billboard</source>
        <translation>Billboard</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>Nacimiento</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mezcla</translation>
    </message>
    <message>
        <source>Blends each particle&apos;s direction towards a random one.</source>
        <translation>Mezcla la dirección de cada partícula con una aleatoria.</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Ráfaga</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>Ráfagas</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Clockwise.</source>
        <translation>En sentido horario.</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Colisión</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Color key</source>
        <translation>Clave de color</translation>
    </message>
    <message>
        <source>Color keys</source>
        <translation>Claves de color</translation>
    </message>
    <message>
        <source>Color over lifetime</source>
        <translation>Color durante la vida</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Colour and opacity have keys of their own. Without keys it is opaque white.</source>
        <translation>El color y la opacidad tienen sus propias claves. Sin claves es blanco opaco.</translation>
    </message>
    <message>
        <source>Colour over lifetime</source>
        <translation>Color durante la vida</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Cono</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Cubic Hermite segments between keys. Without keys it is 1 throughout.</source>
        <translation>Segmentos cúbicos de Hermite entre claves. Sin claves vale siempre 1.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>Curve mode</source>
        <translation>Modo de curva</translation>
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
        <translation>Amortiguar</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortiguación</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Muerte</translation>
    </message>
    <message>
        <source>Degrees a second, clockwise.</source>
        <translation>Grados por segundo, en sentido horario.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Retardo</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>Divides the strength by the frequency.</source>
        <translation>Divide la fuerza por la frecuencia.</translation>
    </message>
    <message>
        <source>Donut</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Donut radius</source>
        <translation>Radio del anillo</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Resistencia</translation>
    </message>
    <message>
        <source>Drag by size</source>
        <translation>Resistencia por tamaño</translation>
    </message>
    <message>
        <source>Drag by speed</source>
        <translation>Resistencia por velocidad</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Each particle plays another system, which then does not play by itself.</source>
        <translation>Cada partícula reproduce otro sistema, que entonces no se reproduce por sí solo.</translation>
    </message>
    <message>
        <source>Eddies that carry particles along.</source>
        <translation>Remolinos que arrastran las partículas.</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Arista</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Aristas</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>Emission</source>
        <translation>Emisión</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Activado</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Flip rotation</source>
        <translation>Invertir rotación</translation>
    </message>
    <message>
        <source>Force over lifetime</source>
        <translation>Fuerza durante la vida</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>Fracción</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>From 0 to 1 through the frames, over the lifetime.</source>
        <translation>De 0 a 1 a través de los fotogramas, durante la vida.</translation>
    </message>
    <message>
        <source>From 0 to 1.</source>
        <translation>De 0 a 1.</translation>
    </message>
    <message>
        <source>From the head to the tail.</source>
        <translation>De la cabeza a la cola.</translation>
    </message>
    <message>
        <source>From the start of the cycle.</source>
        <translation>Desde el inicio del ciclo.</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Degradado</translation>
    </message>
    <message>
        <source>Gradient mode</source>
        <translation>Modo de degradado</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Gravity modifier</source>
        <translation>Modificador de gravedad</translation>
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
        <translation>Alto</translation>
    </message>
    <message>
        <source>Hemisphere</source>
        <translation>Semiesfera</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>Jerarquía</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>How a particle is drawn.</source>
        <translation>Cómo se dibuja una partícula.</translation>
    </message>
    <message>
        <source>How long a particle lives.</source>
        <translation>Cuánto vive una partícula.</translation>
    </message>
    <message>
        <source>How much of the way around the axis emits.</source>
        <translation>Qué parte de la vuelta en torno al eje emite.</translation>
    </message>
    <message>
        <source>How often it fires; 0 for as often as fits into the duration.</source>
        <translation>Cuántas veces se activa; 0 para todas las que quepan en la duración.</translation>
    </message>
    <message>
        <source>In sRGB.</source>
        <translation>En sRGB.</translation>
    </message>
    <message>
        <source>In slope</source>
        <translation>Pendiente de entrada</translation>
    </message>
    <message>
        <source>In world space</source>
        <translation>En espacio del mundo</translation>
    </message>
    <message>
        <source>Inherit color</source>
        <translation>Heredar color</translation>
    </message>
    <message>
        <source>Inherit colour</source>
        <translation>Heredar color</translation>
    </message>
    <message>
        <source>Inherit duration</source>
        <translation>Heredar duración</translation>
    </message>
    <message>
        <source>Inherit lifetime</source>
        <translation>Heredar tiempo de vida</translation>
    </message>
    <message>
        <source>Inherit rotation</source>
        <translation>Heredar rotación</translation>
    </message>
    <message>
        <source>Inherit size</source>
        <translation>Heredar tamaño</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>Its file id in the prefab that it came from.</source>
        <translation>Su id de archivo en el prefab del que procede.</translation>
    </message>
    <message>
        <source>Its length, in widths.</source>
        <translation>Su longitud, en anchos.</translation>
    </message>
    <message>
        <source>Jumps from key to key instead of blending.</source>
        <translation>Salta de clave en clave en lugar de mezclar.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Claves</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Length scale</source>
        <translation>Escala de longitud</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Tiempo de vida</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source>Limit velocity</source>
        <translation>Limitar velocidad</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Looping</source>
        <translation>En bucle</translation>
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
        <translation>Muchas partículas a la vez.</translation>
    </message>
    <message>
        <source>Max particles</source>
        <translation>Máx. de partículas</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Malla</translation>
    </message>
    <message>
        <source>Min color</source>
        <translation>Color mín.</translation>
    </message>
    <message>
        <source>Min curve</source>
        <translation>Curva mín.</translation>
    </message>
    <message>
        <source>Min gradient</source>
        <translation>Degradado mín.</translation>
    </message>
    <message>
        <source>Min max curve</source>
        <translation>Curva mín.-máx.</translation>
    </message>
    <message>
        <source>Min max gradient</source>
        <translation>Degradado mín.-máx.</translation>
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
        <translation>Multiplica el color de una partícula a medida que envejece.</translation>
    </message>
    <message>
        <source>Multiplies a particle&apos;s size as it ages.</source>
        <translation>Multiplica el tamaño de una partícula a medida que envejece.</translation>
    </message>
    <message>
        <source>Multiplies all colours, as a material does.</source>
        <translation>Multiplica todos los colores, como hace un material.</translation>
    </message>
    <message>
        <source>Multiplies the drag by the particle&apos;s area.</source>
        <translation>Multiplica la resistencia por el área de la partícula.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>Non negative</source>
        <translation>No negativo</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Nothing is emitted while this many are alive.</source>
        <translation>No se emite nada mientras haya esta cantidad de partículas vivas.</translation>
    </message>
    <message>
        <source>Of a cone that emits from its volume.</source>
        <translation>De un cono que emite desde su volumen.</translation>
    </message>
    <message>
        <source>Of the tube.</source>
        <translation>Del tubo.</translation>
    </message>
    <message>
        <source>One emitter and the look of its particles. Lengths are metres, times seconds and angles degrees; Y is up.</source>
        <translation>Un emisor y el aspecto de sus partículas. Las longitudes van en metros, los tiempos en segundos y los ángulos en grados; Y apunta hacia arriba.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Opaque</source>
        <translation>Opaca</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Other colour</source>
        <translation>Otro color</translation>
    </message>
    <message>
        <source>Other curve</source>
        <translation>Otra curva</translation>
    </message>
    <message>
        <source>Other gradient</source>
        <translation>Otro degradado</translation>
    </message>
    <message>
        <source>Other value</source>
        <translation>Otro valor</translation>
    </message>
    <message>
        <source>Otherwise the axes are those of the system.</source>
        <translation>Si no, los ejes son los del sistema.</translation>
    </message>
    <message>
        <source>Out slope</source>
        <translation>Pendiente de salida</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Padre</translation>
    </message>
    <message>
        <source>Particle system</source>
        <translation>Sistema de partículas</translation>
    </message>
    <message>
        <source>Particle systems that play together.</source>
        <translation>Sistemas de partículas que se reproducen juntos.</translation>
    </message>
    <message>
        <source>Particles a second.</source>
        <translation>Partículas por segundo.</translation>
    </message>
    <message>
        <source>Particles for each metre that the emitter moves.</source>
        <translation>Partículas por cada metro que se mueve el emisor.</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Colocación</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>Positivo</translation>
    </message>
    <message>
        <source>Prewarm</source>
        <translation>Precalentar</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Radius thickness</source>
        <translation>Grosor del radio</translation>
    </message>
    <message>
        <source>Random color</source>
        <translation>Color aleatorio</translation>
    </message>
    <message>
        <source>Random direction</source>
        <translation>Dirección aleatoria</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Tasa</translation>
    </message>
    <message>
        <source>Rate over distance</source>
        <translation>Tasa por distancia</translation>
    </message>
    <message>
        <source>Rate over time</source>
        <translation>Tasa por tiempo</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Región</translation>
    </message>
    <message>
        <source>Render mode</source>
        <translation>Modo de renderizado</translation>
    </message>
    <message>
        <source>Renderer</source>
        <translation>Renderizador</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>Rotation X</source>
        <translation>Rotación X</translation>
    </message>
    <message>
        <source>Rotation Y</source>
        <translation>Rotación Y</translation>
    </message>
    <message>
        <source>Rotation Z</source>
        <translation>Rotación Z</translation>
    </message>
    <message>
        <source>Rotation over lifetime</source>
        <translation>Rotación durante la vida</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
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
        <translation>Escalado</translation>
    </message>
    <message>
        <source>Scroll speed</source>
        <translation>Velocidad de desplazamiento</translation>
    </message>
    <message>
        <source>Separate axes</source>
        <translation>Ejes separados</translation>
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
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Simulation speed</source>
        <translation>Velocidad de simulación</translation>
    </message>
    <message>
        <source>Single row</source>
        <translation>Una sola fila</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Size affects width</source>
        <translation>El tamaño afecta al ancho</translation>
    </message>
    <message>
        <source>Size over lifetime</source>
        <translation>Tamaño durante la vida</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Orígenes</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Speed limit and drag</source>
        <translation>Límite de velocidad y resistencia</translation>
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
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Start color</source>
        <translation>Color inicial</translation>
    </message>
    <message>
        <source>Start delay</source>
        <translation>Retardo inicial</translation>
    </message>
    <message>
        <source>Start frame</source>
        <translation>Fotograma inicial</translation>
    </message>
    <message>
        <source>Start lifetime</source>
        <translation>Tiempo de vida inicial</translation>
    </message>
    <message>
        <source>Start rotation</source>
        <translation>Rotación inicial</translation>
    </message>
    <message>
        <source>Start size</source>
        <translation>Tamaño inicial</translation>
    </message>
    <message>
        <source>Start speed</source>
        <translation>Velocidad inicial</translation>
    </message>
    <message>
        <source>Stepped</source>
        <translation>Escalonado</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Stretched</source>
        <translation>Estirado</translation>
    </message>
    <message>
        <source>Sub emitter</source>
        <translation>Subemisor</translation>
    </message>
    <message>
        <source>Sub emitters</source>
        <translation>Subemisores</translation>
    </message>
    <message>
        <source>Sub-emitters</source>
        <translation>Subemisores</translation>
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
        <translation>Los sistemas con un valor mayor se dibujan sobre los demás.</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textura</translation>
    </message>
    <message>
        <source>Texture sheet</source>
        <translation>Hoja de texturas</translation>
    </message>
    <message>
        <source>The constant, or the factor on the curves.</source>
        <translation>La constante, o el factor de las curvas.</translation>
    </message>
    <message>
        <source>The file id of a system that lies in a nested prefab.</source>
        <translation>El id de archivo de un sistema que está en un prefab anidado.</translation>
    </message>
    <message>
        <source>The file ids of the systems that its prefab had, with spaces between. Only these may be removed from it.</source>
        <translation>Los ids de archivo de los sistemas que tenía su prefab, separados por espacios. Solo estos se pueden quitar de él.</translation>
    </message>
    <message>
        <source>The length of one cycle of emission.</source>
        <translation>La duración de un ciclo de emisión.</translation>
    </message>
    <message>
        <source>The other of two constants.</source>
        <translation>La otra de las dos constantes.</translation>
    </message>
    <message>
        <source>The prefab has other curves for Y and Z, so search leaves this one alone.</source>
        <translation>El prefab tiene otras curvas para Y y Z, así que la búsqueda no toca esta.</translation>
    </message>
    <message>
        <source>The rate at which speed is lost.</source>
        <translation>El ritmo al que se pierde velocidad.</translation>
    </message>
    <message>
        <source>The share of particles that have one.</source>
        <translation>La proporción de partículas que tienen una.</translation>
    </message>
    <message>
        <source>The share of particles that turn the other way.</source>
        <translation>La proporción de partículas que giran en sentido contrario.</translation>
    </message>
    <message>
        <source>The share of the excess speed that is lost in a thirtieth of a second.</source>
        <translation>La proporción del exceso de velocidad que se pierde en 1/30 de segundo.</translation>
    </message>
    <message>
        <source>The texture is a grid of frames.</source>
        <translation>La textura es una cuadrícula de fotogramas.</translation>
    </message>
    <message>
        <source>The texture&apos;s brightness is its opacity.</source>
        <translation>El brillo de la textura es su opacidad.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Times the Earth&apos;s gravity; upwards if negative.</source>
        <translation>Multiplica la gravedad terrestre; hacia arriba si es negativo.</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Estelas</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformación</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Disparador</translation>
    </message>
    <message>
        <source>Turns the shape clockwise: 0 points up, and 180 down.</source>
        <translation>Gira la forma en sentido horario: 0 apunta hacia arriba, y 180 hacia abajo.</translation>
    </message>
    <message>
        <source>Two colors</source>
        <translation>Dos colores</translation>
    </message>
    <message>
        <source>Two constants</source>
        <translation>Dos constantes</translation>
    </message>
    <message>
        <source>Two curves</source>
        <translation>Dos curvas</translation>
    </message>
    <message>
        <source>Two gradients</source>
        <translation>Dos degradados</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Habitual</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Velocity over lifetime</source>
        <translation>Velocidad durante la vida</translation>
    </message>
    <message>
        <source>Velocity scale</source>
        <translation>Escala de velocidad</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>What each particle starts with. Curves and gradients here run over the duration.</source>
        <translation>Con qué empieza cada partícula. Aquí las curvas y los degradados recorren la duración.</translation>
    </message>
    <message>
        <source>When it is off, all set off straight ahead from one point.</source>
        <translation>Si está desactivada, todas salen en línea recta desde un punto.</translation>
    </message>
    <message>
        <source>When particles are born.</source>
        <translation>Cuándo nacen las partículas.</translation>
    </message>
    <message>
        <source>Where particles are born, and which way they set off.</source>
        <translation>Dónde nacen las partículas, y en qué dirección salen.</translation>
    </message>
    <message>
        <source>Whether particles follow the emitter, or stay behind when it moves.</source>
        <translation>Si las partículas siguen al emisor o se quedan atrás cuando se mueve.</translation>
    </message>
    <message>
        <source>Whether the cycle repeats.</source>
        <translation>Si el ciclo se repite.</translation>
    </message>
    <message>
        <source>Which scales count: those of all parents, its own, or those of all for the shape alone.</source>
        <translation>Qué escalas cuentan: las de todos los padres, la propia, o las de todos solo para la forma.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Within the system. The tilt adds to its rotation about Y; a box or rectangle ignores its scale.</source>
        <translation>Dentro del sistema. La inclinación se suma a su rotación en torno a Y; una caja o un rectángulo ignoran su escala.</translation>
    </message>
    <message>
        <source>Without one, the system points up.</source>
        <translation>Si falta, el sistema apunta hacia arriba.</translation>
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
        <translation>Español (traducción automática)</translation>
    </message>
</context>
<context>
    <name>modelgrove::Tr</name>
    <message>
        <source>this text has no closing quote</source>
        <translation>a este texto le falta la comilla de cierre</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in no declared namespace, so its metamodel is unknown</source>
        <translation>&apos;%1&apos; no está en ningún espacio de nombres declarado, así que se desconoce su metamodelo</translation>
    </message>
    <message>
        <source>the type &apos;%1&apos; is in no namespace; write it with the prefix of its package</source>
        <translation>el tipo &apos;%1&apos; no está en ningún espacio de nombres; escríbalo con el prefijo de su paquete</translation>
    </message>
    <message>
        <source>the package &apos;%1&apos; has no class &apos;%2&apos;; the element is kept</source>
        <translation>el paquete &apos;%1&apos; no tiene la clase &apos;%2&apos;; el elemento se conserva</translation>
    </message>
    <message>
        <source>Eclipse drops every value of %1, because its type &apos;%2&apos; has no instanceClassName; here they are kept</source>
        <translation>Eclipse descarta todos los valores de %1, porque su tipo &apos;%2&apos; no tiene instanceClassName; aquí se conservan</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds one object, but the file gives another; it is kept</source>
        <translation>&apos;%1&apos; contiene un solo objeto, pero el archivo da otro más; se conserva</translation>
    </message>
    <message>
        <source>%1 cannot take its feature &apos;%2&apos; in this form; it is kept</source>
        <translation>%1 no admite su característica &apos;%2&apos; en esta forma; se conserva</translation>
    </message>
    <message>
        <source>%1 has no feature &apos;%2&apos;; it is kept</source>
        <translation>%1 no tiene la característica &apos;%2&apos;; se conserva</translation>
    </message>
    <message>
        <source>the element &apos;%1&apos; cannot stand here; it is kept</source>
        <translation>el elemento &apos;%1&apos; no puede ir aquí; se conserva</translation>
    </message>
    <message>
        <source>the content of &apos;%1&apos; is not part of the model; it is kept</source>
        <translation>el contenido de &apos;%1&apos; no forma parte del modelo; se conserva</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes whole numbers from %2 to %3</source>
        <translation>&apos;%1&apos; admite números enteros de %2 a %3</translation>
    </message>
    <message>
        <source>no variant satisfies the constraints: %L1 were tried, and most were ruled out because %2</source>
        <translation>ninguna variante cumple las restricciones: se probaron %L1, y la mayoría se descartó porque %2</translation>
    </message>
    <message>
        <source>nothing could be varied in %L1 tries, within the locks, the multiplicities and the seed&apos;s habits</source>
        <translation>no se pudo variar nada en %L1 intentos, dentro de los bloqueos, las multiplicidades y los hábitos de la semilla</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>No player and scenario were found with which the game keeps going against the designers&apos; intent.</source>
        <translation>No se encontró ninguna pareja de jugador y escenario con la que el juego vaya reiteradamente contra la intención de los diseñadores.</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Suspects</source>
        <translation>Sospechosos</translation>
    </message>
    <message>
        <source>Smallest scenario</source>
        <translation>Escenario mínimo</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>First seen in</source>
        <translation>Visto primero en</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Traza</translation>
    </message>
    <message>
        <source>Files of the duel</source>
        <translation>Archivos del duelo</translation>
    </message>
    <message>
        <source>%1 and %2, with the seed %3</source>
        <translation>%1 y %2, con la semilla %3</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <translation>%1. %2: %3</translation>
    </message>
    <message>
        <source>It could not be played again, so it may be bad luck.</source>
        <translation>No se pudo reproducir, así que puede ser mala suerte.</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Elemento</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ubicación</translation>
    </message>
    <message>
        <source>Symptom</source>
        <translation>Síntoma</translation>
    </message>
    <message>
        <source>Suspicion</source>
        <translation>Sospecha</translation>
    </message>
    <message>
        <source>Failing traces</source>
        <translation>Trazas fallidas</translation>
    </message>
    <message>
        <source>Passing traces</source>
        <translation>Trazas correctas</translation>
    </message>
    <message>
        <source>The matches of the search that lie furthest from the intent, before any was confirmed.</source>
        <translation>Las partidas de la búsqueda más alejadas de la intención, antes de confirmar ninguna.</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Desviación</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Desenlace</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Ranked traces</source>
        <translation>Trazas ordenadas</translation>
    </message>
    <message>
        <source>Blocked by bug</source>
        <translation>En bloques por bug</translation>
    </message>
    <message>
        <source>All runs pooled</source>
        <translation>Todas las ejecuciones juntas</translation>
    </message>
    <message>
        <source>&apos;with&apos; is only for a &apos;plugin&apos;</source>
        <translation>&apos;with&apos; es solo para un &apos;plugin&apos;</translation>
    </message>
    <message>
        <source>the run of &apos;%1&apos; on &apos;%2&apos; with seed %3 failed: %4</source>
        <translation>la ejecución de &apos;%1&apos; en &apos;%2&apos; con la semilla %3 falló: %4</translation>
    </message>
    <message>
        <source>%1 must be taken over first</source>
        <translation>antes hay que incorporar %1</translation>
    </message>
    <message>
        <source>the move of %1 must be taken over first</source>
        <translation>antes hay que incorporar el traslado de %1</translation>
    </message>
    <message>
        <source>%1 is in the way, so its change must be taken over first</source>
        <translation>%1 lo impide, así que antes hay que incorporar su cambio</translation>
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
        <translation>%1 en %2 de %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; of %2</source>
        <translation>&apos;%1&apos; de %2</translation>
    </message>
    <message>
        <source>the roots</source>
        <translation>las raíces</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>sin definir</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>%1: its xmi:id changed from %2 to %3</source>
        <translation>%1: su xmi:id cambió de %2 a %3</translation>
    </message>
    <message>
        <source>%1: its unknown class changed from %2 to %3</source>
        <translation>%1: su clase desconocida cambió de %2 a %3</translation>
    </message>
    <message>
        <source>%1: its unknown content changed from %2 to %3</source>
        <translation>%1: su contenido desconocido cambió de %2 a %3</translation>
    </message>
    <message>
        <source>%1 was added to %2</source>
        <translation>%1 se añadió a %2</translation>
    </message>
    <message>
        <source>%1 was removed from %2</source>
        <translation>%1 se quitó de %2</translation>
    </message>
    <message>
        <source>%1 moved from position %2 to %3 in %4</source>
        <translation>%1 pasó de la posición %2 a la %3 en %4</translation>
    </message>
    <message>
        <source>%1 moved from %2 to %3</source>
        <translation>%1 pasó de %2 a %3</translation>
    </message>
    <message>
        <source>%1: %2 was added to &apos;%3&apos;</source>
        <translation>%1: %2 se añadió a &apos;%3&apos;</translation>
    </message>
    <message>
        <source>%1: %2 was removed from &apos;%3&apos;</source>
        <translation>%1: %2 se quitó de &apos;%3&apos;</translation>
    </message>
    <message>
        <source>%1: %2 moved from position %3 to %4 in &apos;%5&apos;</source>
        <translation>%1: %2 pasó de la posición %3 a la %4 en &apos;%5&apos;</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; now refers to another %3</source>
        <translation>%1: &apos;%2&apos; ahora hace referencia a otro objeto %3</translation>
    </message>
    <message>
        <source>%1: value %2 of &apos;%3&apos; changed from %4 to %5</source>
        <translation>%1: el valor %2 de &apos;%3&apos; cambió de %4 a %5</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; changed from %3 to %4</source>
        <translation>%1: &apos;%2&apos; cambió de %3 a %4</translation>
    </message>
    <message>
        <source>this model&apos;s language has no class %1</source>
        <translation>el lenguaje de este modelo no tiene la clase %1</translation>
    </message>
    <message>
        <source>this model&apos;s language has no feature like %1</source>
        <translation>el lenguaje de este modelo no tiene ninguna característica como %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no room for another object</source>
        <translation>en &apos;%1&apos; no cabe otro objeto</translation>
    </message>
    <message>
        <source>an XML document has only one top element</source>
        <translation>un documento XML solo tiene un elemento raíz</translation>
    </message>
    <message>
        <source>&apos;%1&apos; works on collections, and needs &apos;-&gt;&apos; before it</source>
        <translation>&apos;%1&apos; opera sobre colecciones, y necesita &apos;-&gt;&apos; delante</translation>
    </message>
    <message>
        <source>%1 has no operation &apos;%2&apos;</source>
        <translation>%1 no tiene la operación &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no iterator, so it takes no variables</source>
        <translation>&apos;%1&apos; no es un iterador, así que no admite variables</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not apply to %2</source>
        <translation>&apos;%1&apos; no se aplica a %2</translation>
    </message>
    <message>
        <source> and </source>
        <translation> y </translation>
    </message>
    <message>
        <source>%1 has no order; use &apos;asSequence&apos; or &apos;sortedBy&apos; before &apos;%2&apos;</source>
        <translation>%1 no tiene orden; use &apos;asSequence&apos; o &apos;sortedBy&apos; antes de &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; of %2 does not take the arguments (%3)</source>
        <translation>&apos;%1&apos; de %2 no admite los argumentos (%3)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes one type</source>
        <translation>&apos;%1&apos; admite un solo tipo</translation>
    </message>
    <message>
        <source>&apos;allInstances&apos; takes no arguments</source>
        <translation>&apos;allInstances&apos; no admite argumentos</translation>
    </message>
    <message>
        <source>the instances of %1 cannot be listed</source>
        <translation>no se pueden enumerar las instancias de %1</translation>
    </message>
    <message>
        <source>this has the type %1, where %2 is needed</source>
        <translation>esto tiene el tipo %1, y se necesita %2</translation>
    </message>
    <message>
        <source>the type of this value has more than %1 parts</source>
        <translation>el tipo de este valor tiene más de %1 partes</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a value after &apos;=&apos;</source>
        <translation>&apos;%1&apos; necesita un valor después de &apos;=&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stands for each element, so it takes no value</source>
        <translation>&apos;%1&apos; representa cada elemento, así que no admite un valor</translation>
    </message>
    <message>
        <source>the elements have the type %1, not %2</source>
        <translation>los elementos tienen el tipo %1, no %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes one expression</source>
        <translation>&apos;%1&apos; admite una sola expresión</translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; takes at most %n variable(s)</source>
        <translation>
            <numerusform>&apos;%1&apos; admite como máximo %n variable</numerusform>
            <numerusform>&apos;%1&apos; admite como máximo %n variables</numerusform>
        </translation>
    </message>
    <message>
        <source>values of the type %1 cannot be sorted</source>
        <translation>los valores del tipo %1 no se pueden ordenar</translation>
    </message>
    <message>
        <source>&apos;iterate&apos; is written as iterate(element; total = start | next total)</source>
        <translation>&apos;iterate&apos; se escribe iterate(elemento; total = inicio | siguiente total)</translation>
    </message>
    <message>
        <source>the integer %1 needs more than 64 bits</source>
        <translation>el entero %1 necesita más de 64 bits</translation>
    </message>
    <message>
        <source>the number %1 is too large</source>
        <translation>el número %1 es demasiado grande</translation>
    </message>
    <message>
        <source>a collection must be a Set, an OrderedSet, a Bag or a Sequence</source>
        <translation>una colección debe ser Set, OrderedSet, Bag o Sequence</translation>
    </message>
    <message>
        <source>the name of a type is needed here</source>
        <translation>aquí se necesita el nombre de un tipo</translation>
    </message>
    <message>
        <source>there is no type &apos;%1&apos;</source>
        <translation>no existe el tipo &apos;%1&apos;</translation>
    </message>
    <message>
        <source>%1 has no literal &apos;%2&apos;</source>
        <translation>%1 no tiene el literal &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could mean the reverse of %2 or of %3</source>
        <translation>&apos;%1&apos; podría ser la inversa de %2 o de %3</translation>
    </message>
    <message>
        <source>the tuple has two parts named &apos;%1&apos;</source>
        <translation>la tupla tiene dos partes llamadas &apos;%1&apos;</translation>
    </message>
    <message>
        <source>%1; did you mean &apos;%2&apos;?</source>
        <translation>%1; ¿quiso decir &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no variable, no type, and no feature of %2</source>
        <translation>&apos;%1&apos; no es una variable, ni un tipo, ni una característica de %2</translation>
    </message>
    <message>
        <source>%1 has no feature &apos;%2&apos;</source>
        <translation>%1 no tiene la característica &apos;%2&apos;</translation>
    </message>
    <message>
        <source>its OCL does not compile: %1</source>
        <translation>su OCL no compila: %1</translation>
    </message>
    <message>
        <source>the metamodel names it, but has no OCL for it</source>
        <translation>el metamodelo la nombra, pero no tiene OCL para ella</translation>
    </message>
    <message>
        <source>the constraint &apos;%1&apos; will be unchecked, because %2</source>
        <translation>la restricción &apos;%1&apos; no se comprobará, porque %2</translation>
    </message>
    <message>
        <source>the OCL of %1 does not compile: %2</source>
        <translation>el OCL de %1 no compila: %2</translation>
    </message>
    <message>
        <source>%1 is derived, but the metamodel has no OCL for it</source>
        <translation>%1 es una característica derivada, pero el metamodelo no tiene OCL para ella</translation>
    </message>
    <message>
        <source>the metamodel has no OCL for the body of %1</source>
        <translation>el metamodelo no tiene OCL para el cuerpo de %1</translation>
    </message>
    <message>
        <source>an integer needs more than 64 bits</source>
        <translation>un entero necesita más de 64 bits</translation>
    </message>
    <message>
        <source>a regular expression took too long</source>
        <translation>una expresión regular tardó demasiado</translation>
    </message>
    <message>
        <source>the regular expression &apos;%1&apos; cannot be used: %2</source>
        <translation>no se puede usar la expresión regular &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>column %1: %2</source>
        <translation>columna %1: %2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>the expression says &apos;%1&apos;</source>
        <translation>la expresión dice &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is applied to null</source>
        <translation>&apos;%1&apos; se aplica a null</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is applied to a value of another type</source>
        <translation>&apos;%1&apos; se aplica a un valor de otro tipo</translation>
    </message>
    <message>
        <source>&apos;%1&apos; divides by zero</source>
        <translation>&apos;%1&apos; divide por cero</translation>
    </message>
    <message>
        <source>&apos;%1&apos; asks for something out of range</source>
        <translation>&apos;%1&apos; pide algo fuera de rango</translation>
    </message>
    <message>
        <source>&apos;%1&apos; finds nothing</source>
        <translation>&apos;%1&apos; no encuentra nada</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot read its text</source>
        <translation>&apos;%1&apos; no puede leer su texto</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>en %1, %2</translation>
    </message>
    <message>
        <source>the evaluation was stopped after %L1 steps</source>
        <translation>la evaluación se detuvo tras %L1 pasos</translation>
    </message>
    <message>
        <source>the recursion of %1 was stopped at a depth of %L2</source>
        <translation>la recursión de %1 se detuvo a una profundidad de %L2</translation>
    </message>
    <message>
        <source>a value grew beyond %L1 parts</source>
        <translation>un valor superó las %L1 partes</translation>
    </message>
    <message>
        <source>values were nested deeper than %1 levels</source>
        <translation>los valores se anidaron más de %1 niveles</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a value of the type %2</source>
        <translation>&apos;%1&apos; no es un valor del tipo %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; refers to &apos;%2&apos;, which cannot be found</source>
        <translation>&apos;%1&apos; hace referencia a &apos;%2&apos;, que no se encuentra</translation>
    </message>
    <message>
        <source>OCL compares with &apos;=&apos; and &apos;&lt;&gt;&apos;</source>
        <translation>OCL compara con &apos;=&apos; y &apos;&lt;&gt;&apos;</translation>
    </message>
    <message>
        <source>OCL writes text in single quotes</source>
        <translation>OCL escribe el texto entre comillas simples</translation>
    </message>
    <message>
        <source>OCL writes &apos;and&apos;, &apos;or&apos; and &apos;not&apos; as words</source>
        <translation>OCL escribe &apos;and&apos;, &apos;or&apos; y &apos;not&apos; como palabras</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no meaning here</source>
        <translation>&apos;%1&apos; no tiene significado aquí</translation>
    </message>
    <message>
        <source>this comment has no end</source>
        <translation>este comentario no tiene fin</translation>
    </message>
    <message>
        <source>the expression is longer than the limit of %1 MiB</source>
        <translation>la expresión supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>the expression chains more than %1 operations</source>
        <translation>la expresión encadena más de %1 operaciones</translation>
    </message>
    <message>
        <source>the expression is complete before &apos;%1&apos;</source>
        <translation>la expresión ya está completa antes de &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the expression is nested deeper than %1 levels</source>
        <translation>la expresión tiene más de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <source>the expression ends where it needs %1</source>
        <translation>la expresión termina donde necesita %1</translation>
    </message>
    <message>
        <source>the expression needs %1 before &apos;%2&apos;</source>
        <translation>la expresión necesita %1 antes de &apos;%2&apos;</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>un valor</translation>
    </message>
    <message>
        <source>creating an object with &apos;%1{...}&apos; is not supported</source>
        <translation>no se admite crear un objeto con &apos;%1{...}&apos;</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos;</source>
        <translation>%1 &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the constraint &apos;%1&apos; of %2 is unchecked, because %3</source>
        <translation>la restricción &apos;%1&apos; de %2 no se comprueba, porque %3</translation>
    </message>
    <message>
        <source>the constraint &apos;%1&apos; gives invalid: %2</source>
        <translation>la restricción &apos;%1&apos; da invalid: %2</translation>
    </message>
    <message>
        <source>the constraint &apos;%1&apos; gives null</source>
        <translation>la restricción &apos;%1&apos; da null</translation>
    </message>
    <message>
        <source>the constraint &apos;%1&apos; is violated: %2</source>
        <translation>se infringe la restricción &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>the constraint &apos;%1&apos; is violated</source>
        <translation>se infringe la restricción &apos;%1&apos;</translation>
    </message>
    <message>
        <source>in &apos;%1&apos;, %2</source>
        <translation>en &apos;%1&apos;, %2</translation>
    </message>
    <message>
        <source>the multiplicity of %1 is unchecked, because %2</source>
        <translation>la multiplicidad de %1 no se comprueba, porque %2</translation>
    </message>
    <message>
        <source>the derived feature &apos;%1&apos; is invalid: %2</source>
        <translation>la característica derivada &apos;%1&apos; da invalid: %2</translation>
    </message>
    <message>
        <source>%1 must be more than %2</source>
        <translation>%1 debe ser mayor que %2</translation>
    </message>
    <message>
        <source>%1 is less than the minimum %2</source>
        <translation>%1 es menor que el mínimo %2</translation>
    </message>
    <message>
        <source>%1 must be less than %2</source>
        <translation>%1 debe ser menor que %2</translation>
    </message>
    <message>
        <source>%1 is more than the maximum %2</source>
        <translation>%1 es mayor que el máximo %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has more than %n digit(s) after the point</source>
        <translation>
            <numerusform>%1 tiene más de %n decimal</numerusform>
            <numerusform>%1 tiene más de %n decimales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has more than %n digit(s)</source>
        <translation>
            <numerusform>%1 tiene más de %n dígito</numerusform>
            <numerusform>%1 tiene más de %n dígitos</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a literal of %2, which has: %3</source>
        <translation>&apos;%1&apos; no es un literal de %2, que tiene: %3</translation>
    </message>
    <message>
        <source>the type %1 has no null</source>
        <translation>el tipo %1 no admite null</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is shorter than the minimum length %2</source>
        <translation>&apos;%1&apos; no llega a la longitud mínima %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is longer than the maximum length %2</source>
        <translation>&apos;%1&apos; supera la longitud máxima %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not among the values that %2 allows</source>
        <translation>&apos;%1&apos; no está entre los valores que permite %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not match the pattern %2</source>
        <translation>&apos;%1&apos; no coincide con el patrón %2</translation>
    </message>
    <message>
        <source>an interface must also be abstract</source>
        <translation>una interfaz también debe ser abstracta</translation>
    </message>
    <message>
        <source>it has two features named &apos;%1&apos;</source>
        <translation>tiene dos características llamadas &apos;%1&apos;</translation>
    </message>
    <message>
        <source>it has more than one ID attribute</source>
        <translation>tiene más de un atributo ID</translation>
    </message>
    <message>
        <source>a map entry needs a feature named &apos;%1&apos;</source>
        <translation>una entrada de mapa necesita una característica llamada &apos;%1&apos;</translation>
    </message>
    <message>
        <source>it inherits from a map entry, so its instance class must be java.util.Map$Entry too</source>
        <translation>hereda de una entrada de mapa, así que su clase de instancia también debe ser java.util.Map$Entry</translation>
    </message>
    <message>
        <source>it lists a super type twice</source>
        <translation>indica dos veces un supertipo</translation>
    </message>
    <message>
        <source>it has two operations &apos;%1&apos; with the same types of parameters</source>
        <translation>tiene dos operaciones &apos;%1&apos; con los mismos tipos de parámetros</translation>
    </message>
    <message>
        <source>its operation &apos;%1&apos; is also an accessor of its feature &apos;%2&apos;</source>
        <translation>su operación &apos;%1&apos; es también un método de acceso de su característica &apos;%2&apos;</translation>
    </message>
    <message>
        <source>it has two parameters named &apos;%1&apos;</source>
        <translation>tiene dos parámetros llamados &apos;%1&apos;</translation>
    </message>
    <message>
        <source>it has two type parameters named &apos;%1&apos;</source>
        <translation>tiene dos parámetros de tipo llamados &apos;%1&apos;</translation>
    </message>
    <message>
        <source>an operation without a result must have the upper bound 1</source>
        <translation>una operación sin resultado debe tener el límite superior 1</translation>
    </message>
    <message>
        <source>it inherits from itself, through &apos;%1&apos;</source>
        <translation>hereda de sí misma, a través de &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the names &apos;%1&apos; and &apos;%2&apos; are too alike for generated code</source>
        <translation>los nombres &apos;%1&apos; y &apos;%2&apos; se parecen demasiado para el código generado</translation>
    </message>
    <message>
        <source>it cannot be its own opposite</source>
        <translation>no puede ser su propia opuesta</translation>
    </message>
    <message>
        <source>its opposite does not have it as its opposite</source>
        <translation>su opuesta no la tiene como opuesta</translation>
    </message>
    <message>
        <source>its opposite is not a feature of its type</source>
        <translation>su opuesta no es una característica de su tipo</translation>
    </message>
    <message>
        <source>it and its opposite cannot both be containments</source>
        <translation>ella y su opuesta no pueden ser ambas de contención</translation>
    </message>
    <message>
        <source>the opposite of a containment must have the upper bound 1</source>
        <translation>la opuesta de una contención debe tener el límite superior 1</translation>
    </message>
    <message>
        <source>it is transient, so its opposite must be too, or must not resolve proxies</source>
        <translation>es transitoria, así que su opuesta también debe serlo, o no debe resolver proxies</translation>
    </message>
    <message>
        <source>its lower bound is negative</source>
        <translation>su límite inferior es negativo</translation>
    </message>
    <message>
        <source>its upper bound must be more than 0, or -1 for none</source>
        <translation>su límite superior debe ser mayor que 0, o -1 si no hay límite</translation>
    </message>
    <message>
        <source>its lower bound is above its upper bound</source>
        <translation>su límite inferior es mayor que el superior</translation>
    </message>
    <message>
        <source>it has no type</source>
        <translation>no tiene tipo</translation>
    </message>
    <message>
        <source>an attribute&apos;s type must be a data type, not a class</source>
        <translation>el tipo de un atributo debe ser un tipo de datos, no una clase</translation>
    </message>
    <message>
        <source>its type cannot be saved, so it must be transient</source>
        <translation>su tipo no se puede guardar, así que debe ser transitorio</translation>
    </message>
    <message>
        <source>its default &apos;%1&apos; is not a value of its type</source>
        <translation>su valor predeterminado &apos;%1&apos; no es un valor de su tipo</translation>
    </message>
    <message>
        <source>a reference&apos;s type must be a class, not a data type</source>
        <translation>el tipo de una referencia debe ser una clase, no un tipo de datos</translation>
    </message>
    <message>
        <source>a reference cannot have a default value</source>
        <translation>una referencia no puede tener valor predeterminado</translation>
    </message>
    <message>
        <source>a containment, or a reference with an opposite, must be unique</source>
        <translation>una contención, o una referencia con opuesta, debe ser única</translation>
    </message>
    <message>
        <source>its key &apos;%1&apos; is not a feature of its type</source>
        <translation>su clave &apos;%1&apos; no es una característica de su tipo</translation>
    </message>
    <message>
        <source>it can never hold anything, because &apos;%1&apos; requires its objects to be contained elsewhere</source>
        <translation>nunca podrá contener nada, porque &apos;%1&apos; exige que sus objetos estén contenidos en otro lugar</translation>
    </message>
    <message>
        <source>the number of its type arguments is %1, but &apos;%2&apos; takes %3</source>
        <translation>su número de argumentos de tipo es %1, pero &apos;%2&apos; admite %3</translation>
    </message>
    <message>
        <source>its argument for &apos;%1&apos; is outside the bounds of that type parameter</source>
        <translation>su argumento para &apos;%1&apos; está fuera de los límites de ese parámetro de tipo</translation>
    </message>
    <message>
        <source>the type parameter &apos;%1&apos; is not in scope</source>
        <translation>el parámetro de tipo &apos;%1&apos; está fuera de ámbito</translation>
    </message>
    <message>
        <source>the primitive type &apos;%1&apos; cannot stand here</source>
        <translation>el tipo primitivo &apos;%1&apos; no puede ir aquí</translation>
    </message>
    <message>
        <source>it inherits from &apos;%1&apos; with different type arguments</source>
        <translation>hereda de &apos;%1&apos; con distintos argumentos de tipo</translation>
    </message>
    <message>
        <source>it cannot name both a classifier and a type parameter</source>
        <translation>no puede indicar a la vez un clasificador y un parámetro de tipo</translation>
    </message>
    <message>
        <source>a super type must be a class</source>
        <translation>un supertipo debe ser una clase</translation>
    </message>
    <message>
        <source>here it must name a classifier or a type parameter</source>
        <translation>aquí debe indicar un clasificador o un parámetro de tipo</translation>
    </message>
    <message>
        <source>only a type argument can have bounds</source>
        <translation>solo un argumento de tipo puede tener límites</translation>
    </message>
    <message>
        <source>it has a bound, so it cannot name a classifier or a type parameter</source>
        <translation>tiene un límite, así que no puede indicar un clasificador ni un parámetro de tipo</translation>
    </message>
    <message>
        <source>it cannot have both an upper and a lower bound</source>
        <translation>no puede tener a la vez un límite superior y uno inferior</translation>
    </message>
    <message>
        <source>it has type arguments, but names no classifier</source>
        <translation>tiene argumentos de tipo, pero no indica ningún clasificador</translation>
    </message>
    <message>
        <source>its name must be a word of letters, digits and underscores that starts with no digit</source>
        <translation>su nombre debe ser una palabra de letras, dígitos y guiones bajos que no empiece por un dígito</translation>
    </message>
    <message>
        <source>its source &apos;%1&apos; is not a URI</source>
        <translation>su source &apos;%1&apos; no es un URI</translation>
    </message>
    <message>
        <source>its nsURI is not a URI</source>
        <translation>su nsURI no es un URI</translation>
    </message>
    <message>
        <source>it has no nsURI</source>
        <translation>no tiene nsURI</translation>
    </message>
    <message>
        <source>its nsPrefix cannot be a prefix in XML</source>
        <translation>su nsPrefix no puede ser un prefijo en XML</translation>
    </message>
    <message>
        <source>it has no nsPrefix</source>
        <translation>no tiene nsPrefix</translation>
    </message>
    <message>
        <source>it has two classifiers named &apos;%1&apos;</source>
        <translation>tiene dos clasificadores llamados &apos;%1&apos;</translation>
    </message>
    <message>
        <source>it has two subpackages named &apos;%1&apos;</source>
        <translation>tiene dos subpaquetes llamados &apos;%1&apos;</translation>
    </message>
    <message>
        <source>another package has the same nsURI</source>
        <translation>otro paquete tiene el mismo nsURI</translation>
    </message>
    <message>
        <source>it names no instance class, such as java.lang.String</source>
        <translation>no indica ninguna clase de instancia, como java.lang.String</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the name of a Java type</source>
        <translation>&apos;%1&apos; no es el nombre de un tipo de Java</translation>
    </message>
    <message>
        <source>it has type parameters, so its instance type cannot have arguments</source>
        <translation>tiene parámetros de tipo, así que su tipo de instancia no puede tener argumentos</translation>
    </message>
    <message>
        <source>it has two literals named &apos;%1&apos;</source>
        <translation>tiene dos literales llamados &apos;%1&apos;</translation>
    </message>
    <message>
        <source>two of its literals are written as &apos;%1&apos;</source>
        <translation>dos de sus literales se escriben &apos;%1&apos;</translation>
    </message>
    <message>
        <source>its ID &apos;%1&apos; is also that of %2</source>
        <translation>su ID &apos;%1&apos; es también el de %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 y %n más</numerusform>
            <numerusform>%1 y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds %2, which is no %3</source>
        <translation>&apos;%1&apos; contiene %2, que no es de tipo %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds %2, which is in no file</source>
        <translation>&apos;%1&apos; contiene %2, que no está en ningún archivo</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds %2, whose &apos;%3&apos; does not lead back</source>
        <translation>&apos;%1&apos; contiene %2, cuya referencia &apos;%3&apos; no lleva de vuelta</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more than one entry with %2</source>
        <translation>&apos;%1&apos; tiene más de una entrada con %2</translation>
    </message>
    <message>
        <source>the required feature &apos;%1&apos; is not set</source>
        <translation>la característica obligatoria &apos;%1&apos; no está definida</translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; has %n value(s) but needs at least %2</source>
        <translation>
            <numerusform>&apos;%1&apos; tiene %n valor, pero necesita al menos %2</numerusform>
            <numerusform>&apos;%1&apos; tiene %n valores, pero necesita al menos %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; has %n value(s) but allows at most %2</source>
        <translation>
            <numerusform>&apos;%1&apos; tiene %n valor, pero admite como máximo %2</numerusform>
            <numerusform>&apos;%1&apos; tiene %n valores, pero admite como máximo %2</numerusform>
        </translation>
    </message>
    <message>
        <source>its class is abstract</source>
        <translation>su clase es abstracta</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>no existe ese archivo</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>esto es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>this is not a regular file</source>
        <translation>esto no es un archivo normal</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 GiB</source>
        <translation>el archivo supera el límite de %1 GiB</translation>
    </message>
    <message>
        <source>you are not allowed to read this file</source>
        <translation>no tiene permiso para leer este archivo</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>no se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>nothing was saved, because this is not a regular file</source>
        <translation>no se guardó nada, porque esto no es un archivo normal</translation>
    </message>
    <message>
        <source>nothing was saved, because the folder &apos;%1&apos; does not exist</source>
        <translation>no se guardó nada, porque la carpeta &apos;%1&apos; no existe</translation>
    </message>
    <message>
        <source>nothing was saved: %1</source>
        <translation>no se guardó nada: %1</translation>
    </message>
    <message>
        <source>files of this format can be written, but not read</source>
        <translation>los archivos de este formato se pueden escribir, pero no leer</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>el archivo supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>the format &apos;%1&apos; needs the metamodel %2, which no plugin has</source>
        <translation>el formato &apos;%1&apos; necesita el metamodelo %2, que ningún plugin tiene</translation>
    </message>
    <message>
        <source>there is no format &apos;%1&apos;; the formats are: %2</source>
        <translation>no existe el formato &apos;%1&apos;; los formatos son: %2</translation>
    </message>
    <message>
        <source>changes can only be patched into a file of another tool, and this is none</source>
        <translation>los cambios solo se pueden aplicar a un archivo de otra herramienta, y este no lo es</translation>
    </message>
    <message>
        <source>a copy of this file has the format &apos;%1&apos;, not &apos;%2&apos;</source>
        <translation>una copia de este archivo tiene el formato &apos;%1&apos;, no &apos;%2&apos;</translation>
    </message>
    <message>
        <source>nothing was saved, because XMI would replace a file of the format &apos;%1&apos;; choose another name</source>
        <translation>no se guardó nada, porque el XMI reemplazaría un archivo del formato &apos;%1&apos;; elija otro nombre</translation>
    </message>
    <message>
        <source>this file is out of date, but cannot be removed</source>
        <translation>este archivo está desactualizado, pero no se puede eliminar</translation>
    </message>
    <message>
        <source>nothing was saved, because the format &apos;%1&apos; holds only models of %2</source>
        <translation>no se guardó nada, porque el formato &apos;%1&apos; solo admite modelos de %2</translation>
    </message>
    <message>
        <source>this metamodel needs the type &apos;%1&apos;, but its file has none such; correct the link</source>
        <translation>este metamodelo necesita el tipo &apos;%1&apos;, pero su archivo no lo contiene; corrija el enlace</translation>
    </message>
    <message>
        <source>this metamodel needs the type &apos;%1&apos;, whose file cannot be read: %2</source>
        <translation>este metamodelo necesita el tipo &apos;%1&apos;, cuyo archivo no se puede leer: %2</translation>
    </message>
    <message>
        <source>this metamodel needs the type &apos;%1&apos;, whose file is not found; put it beside the metamodel, or say where it is with %2</source>
        <translation>este metamodelo necesita el tipo &apos;%1&apos;, cuyo archivo no se encuentra; póngalo junto al metamodelo o indique dónde está con %2</translation>
    </message>
    <message>
        <source>--map %1=FOLDER</source>
        <translation>--map %1=CARPETA</translation>
    </message>
    <message>
        <source>--map &apos;%1=FILE&apos;</source>
        <translation>--map &apos;%1=ARCHIVO&apos;</translation>
    </message>
    <message>
        <source>the metamodel cannot be read</source>
        <translation>no se puede leer el metamodelo</translation>
    </message>
    <message>
        <source>this is not a metamodel: it holds no Ecore package</source>
        <translation>esto no es un metamodelo: no contiene ningún paquete Ecore</translation>
    </message>
    <message>
        <source>both &apos;%1&apos; and &apos;%2&apos; have the nsURI &apos;%3&apos;, and they differ; the first is used, unless you name another with -m FILE</source>
        <translation>tanto &apos;%1&apos; como &apos;%2&apos; tienen el nsURI &apos;%3&apos;, y difieren; se usa el primero, salvo que indique otro con -m ARCHIVO</translation>
    </message>
    <message>
        <source>the metamodel of &apos;%1&apos; cannot be read: %2</source>
        <translation>no se puede leer el metamodelo de &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>this XML is not an XMI model: its element &apos;%1&apos; is in no namespace, and no metamodel without one declares it; put the .ecore file beside this file, or name it with -m</source>
        <translation>este XML no es un modelo XMI: su elemento &apos;%1&apos; no está en ningún espacio de nombres, y no lo declara ningún metamodelo que carezca de uno; ponga el archivo .ecore junto a este o indíquelo con -m</translation>
    </message>
    <message>
        <source>no metamodel has the nsURI &apos;%1&apos;, and none is at the schemaLocation &apos;%2&apos;; say where that is with %3, name the .ecore file with -m FILE, or have it remembered with: modelgrove map add &apos;%1&apos; FILE</source>
        <translation>ningún metamodelo tiene el nsURI &apos;%1&apos;, y no hay ninguno en el schemaLocation &apos;%2&apos;; indique dónde está con %3, indique el archivo .ecore con -m ARCHIVO o haga que se recuerde con: modelgrove map add &apos;%1&apos; ARCHIVO</translation>
    </message>
    <message>
        <source>no metamodel has the nsURI &apos;%1&apos;; put its .ecore file beside this file, name it with -m FILE or --map &apos;%1=FILE&apos;, or have it remembered with: modelgrove map add &apos;%1&apos; FILE</source>
        <translation>ningún metamodelo tiene el nsURI &apos;%1&apos;; ponga su archivo .ecore junto a este, indíquelo con -m ARCHIVO o --map &apos;%1=ARCHIVO&apos;, o haga que se recuerde con: modelgrove map add &apos;%1&apos; ARCHIVO</translation>
    </message>
    <message>
        <source>the mapping of &apos;%1&apos; must lead from a URI to a path</source>
        <translation>la asignación de &apos;%1&apos; debe llevar de un URI a una ruta</translation>
    </message>
    <message>
        <source>the schema has a type &apos;%1&apos;, but no element that a document may start with under that name</source>
        <translation>el esquema tiene un tipo &apos;%1&apos;, pero ningún elemento con ese nombre por el que pueda empezar un documento</translation>
    </message>
    <message>
        <source>%1 takes only what a schema declares, and none declares &apos;%2&apos; in the namespace &apos;%3&apos;; it is kept</source>
        <translation>%1 solo admite lo que declara un esquema, y ninguno declara &apos;%2&apos; en el espacio de nombres &apos;%3&apos;; se conserva</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; holds %3, but its opposite &apos;%4&apos; leads elsewhere</source>
        <translation>%1: &apos;%2&apos; contiene %3, pero su opuesta &apos;%4&apos; lleva a otro lugar</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds a plain value, so saving leaves out its attribute &apos;%2&apos;</source>
        <translation>&apos;%1&apos; contiene un valor simple, así que al guardar se omite su atributo &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the text &apos;%1&apos; belongs to no feature; it is kept</source>
        <translation>el texto &apos;%1&apos; no pertenece a ninguna característica; se conserva</translation>
    </message>
    <message>
        <source>as in Eclipse, saving this file leaves out its XML comments</source>
        <translation>como en Eclipse, al guardar este archivo se omiten sus comentarios XML</translation>
    </message>
    <message>
        <source>as in Eclipse, saving this file leaves out its processing instructions</source>
        <translation>como en Eclipse, al guardar este archivo se omiten sus instrucciones de procesamiento</translation>
    </message>
    <message>
        <source>this is XMI 1.x, which is not supported; export the model as XMI 2</source>
        <translation>esto es XMI 1.x, que no se admite; exporte el modelo como XMI 2</translation>
    </message>
    <message>
        <source>nothing was saved, because an XML document has one top element, and this has %1</source>
        <translation>no se guardó nada, porque un documento XML tiene un solo elemento raíz, y este tiene %1</translation>
    </message>
    <message>
        <source>an element has more than the limit of %1 attributes</source>
        <translation>un elemento supera el límite de %1 atributos</translation>
    </message>
    <message>
        <source>elements are nested deeper than the limit of %1 levels</source>
        <translation>el anidamiento de los elementos supera el límite de %1 niveles</translation>
    </message>
    <message>
        <source>entities other than XML&apos;s own five are never expanded, so write out its text instead (%1)</source>
        <translation>nunca se expanden entidades distintas de las cinco propias de XML, así que escriba su texto en su lugar (%1)</translation>
    </message>
    <message>
        <source>the file is cut off: it ends in the middle of its XML (%1)</source>
        <translation>el archivo está truncado: termina a mitad de su XML (%1)</translation>
    </message>
    <message>
        <source>the XML is not well-formed: %1</source>
        <translation>el XML no está bien formado: %1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>this is not an XML file, so it holds no XMI model</source>
        <translation>esto no es un archivo XML, así que no contiene ningún modelo XMI</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the name of an encoding</source>
        <translation>&apos;%1&apos; no es el nombre de una codificación</translation>
    </message>
    <message>
        <source>the XML cannot be read: %1</source>
        <translation>no se puede leer el XML: %1</translation>
    </message>
    <message>
        <source>there is not enough memory to read this file</source>
        <translation>no hay memoria suficiente para leer este archivo</translation>
    </message>
    <message>
        <source>no plugin has the objective &apos;%1&apos;; MODELGROVE_PLUGIN_PATH adds folders of plugins</source>
        <translation>ningún plugin tiene el objetivo &apos;%1&apos;; MODELGROVE_PLUGIN_PATH añade carpetas de plugins</translation>
    </message>
    <message>
        <source>no plugin has the objective &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>ningún plugin tiene el objetivo &apos;%1&apos;; ¿quiso decir &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>there is no strategy &apos;%1&apos;, nor any other; &apos;modelgrove plugins&apos; says why</source>
        <translation>no existe la estrategia &apos;%1&apos;, ni ninguna otra; &apos;modelgrove plugins&apos; dice por qué</translation>
    </message>
    <message>
        <source>there is no strategy &apos;%1&apos;; the strategies are: %2</source>
        <translation>no existe la estrategia &apos;%1&apos;; las estrategias son: %2</translation>
    </message>
    <message>
        <source>each parameter needs an &apos;id&apos; and a &apos;type&apos;, which is one of: %1</source>
        <translation>cada parámetro necesita un &apos;id&apos; y un &apos;type&apos;, que es uno de: %1</translation>
    </message>
    <message>
        <source>the parameter &apos;%1&apos; cannot be &apos;%2&apos;; it takes %3</source>
        <translation>el parámetro &apos;%1&apos; no puede ser &apos;%2&apos;; admite %3</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>uno de: %1</translation>
    </message>
    <message>
        <source>any text</source>
        <translation>cualquier texto</translation>
    </message>
    <message>
        <source>a colour such as #ff8800, or nothing</source>
        <translation>un color como #ff8800, o nada</translation>
    </message>
    <message>
        <source>up to %1 colours such as #ff8800, with commas between</source>
        <translation>hasta %1 colores como #ff8800, separados por comas</translation>
    </message>
    <message>
        <source>%1 has no parameter &apos;%2&apos;, nor any other</source>
        <translation>%1 no tiene el parámetro &apos;%2&apos;, ni ningún otro</translation>
    </message>
    <message>
        <source>%1 has no parameter &apos;%2&apos;; it has: %3</source>
        <translation>%1 no tiene el parámetro &apos;%2&apos;; tiene: %3</translation>
    </message>
    <message>
        <source>the strategy &apos;%1&apos; has no preset &apos;%2&apos;; it has: %3</source>
        <translation>la estrategia &apos;%1&apos; no tiene el preajuste &apos;%2&apos;; tiene: %3</translation>
    </message>
    <message>
        <source>the strategy &apos;%1&apos;</source>
        <translation>la estrategia &apos;%1&apos;</translation>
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
        <translation>%1 o más</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>hasta %1</translation>
    </message>
    <message>
        <source>there is no axis &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>no existe el eje &apos;%1&apos;; ¿quiso decir &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>there is no axis &apos;%1&apos;; this model has: %2</source>
        <translation>no existe el eje &apos;%1&apos;; este modelo tiene: %2</translation>
    </message>
    <message>
        <source>Changes from the seed</source>
        <translation>Cambios desde la semilla</translation>
    </message>
    <message>
        <source>About how many objects, links and values differ from the seed</source>
        <translation>Aproximadamente cuántos objetos, enlaces y valores difieren de la semilla</translation>
    </message>
    <message>
        <source>the axis &apos;%1&apos; can have from 1 to %2 bins</source>
        <translation>el eje &apos;%1&apos; puede tener de 1 a %2 intervalos</translation>
    </message>
    <message>
        <source>the axis &apos;%1&apos; has a bin for each of its values, and can have no others</source>
        <translation>el eje &apos;%1&apos; tiene un intervalo por cada uno de sus valores, y no puede tener otros</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>%1: number</source>
        <translation>%1: cantidad</translation>
    </message>
    <message>
        <source>How many objects of the class %1 there are</source>
        <translation>Cuántos objetos de la clase %1 hay</translation>
    </message>
    <message>
        <source>How many values %1 has in all</source>
        <translation>Cuántos valores tiene %1 en total</translation>
    </message>
    <message>
        <source>%1 is locked</source>
        <translation>%1 tiene un bloqueo</translation>
    </message>
    <message>
        <source>%1 holds at most %2 (%3)</source>
        <translation>%1 contiene como máximo %2 (%3)</translation>
    </message>
    <message>
        <source>%1 holds at least %2 (%3)</source>
        <translation>%1 contiene al menos %2 (%3)</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>How many objects there are</source>
        <translation>Cuántos objetos hay</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>How many levels the tree has</source>
        <translation>Cuántos niveles tiene el árbol</translation>
    </message>
    <message>
        <source>the objective &apos;%1&apos; gives no number</source>
        <translation>el objetivo &apos;%1&apos; no da ningún número</translation>
    </message>
    <message>
        <source>it kept a candidate that it had said it did not want</source>
        <translation>conservó un candidato que había dicho que no quería</translation>
    </message>
    <message>
        <source>there is no objective &apos;%1&apos;; the objectives are: %2</source>
        <translation>no existe el objetivo &apos;%1&apos;; los objetivos son: %2</translation>
    </message>
    <message>
        <source>there is no objective &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>no existe el objetivo &apos;%1&apos;; ¿quiso decir &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>the objective &apos;%1&apos; is named twice</source>
        <translation>el objetivo &apos;%1&apos; se indica dos veces</translation>
    </message>
    <message>
        <source>the domain lists the objective &apos;%1&apos;, but cannot score it</source>
        <translation>el dominio declara el objetivo &apos;%1&apos;, pero no puede puntuarlo</translation>
    </message>
    <message>
        <source>the profile asks for %1 to %2 objects</source>
        <translation>el perfil pide de %1 a %2 objetos</translation>
    </message>
    <message>
        <source>of the habit &apos;%1&apos;</source>
        <translation>se incumple el hábito &apos;%1&apos;</translation>
    </message>
    <message>
        <source>of the constraint &apos;%1&apos; of %2</source>
        <translation>se incumple la restricción &apos;%1&apos; de %2</translation>
    </message>
    <message>
        <source>in an object of the class %1, %2</source>
        <translation>en un objeto de la clase %1, %2</translation>
    </message>
    <message>
        <source>the model numbered %1 is missing</source>
        <translation>falta el modelo número %1</translation>
    </message>
    <message>
        <source>the designer&apos;s target does not differ from the seed in anything that may vary</source>
        <translation>el ideal del diseñador no difiere de la semilla en nada que pueda variar</translation>
    </message>
    <message>
        <source>no valid model was found for the designer to have in mind; give it a &apos;target&apos;</source>
        <translation>no se encontró ningún modelo válido que el diseñador pueda tener en mente; indique un &apos;target&apos;</translation>
    </message>
    <message>
        <source>there is no option &apos;%1&apos;; this format has none</source>
        <translation>no existe la opción &apos;%1&apos;; este formato no tiene ninguna</translation>
    </message>
    <message>
        <source>there is no option &apos;%1&apos;; the options are: %2</source>
        <translation>no existe la opción &apos;%1&apos;; las opciones son: %2</translation>
    </message>
    <message>
        <source>a &apos;reference&apos; is for the hypervolume, which needs two or more objectives</source>
        <translation>&apos;reference&apos; es para el hipervolumen, que necesita dos o más objetivos</translation>
    </message>
    <message>
        <source>&apos;reference&apos; needs one number for each objective: %1</source>
        <translation>&apos;reference&apos; necesita un número por objetivo: %1</translation>
    </message>
    <message>
        <source>the axes make more than %1 cells</source>
        <translation>los ejes dan más de %1 celdas</translation>
    </message>
    <message>
        <source>it has no measure &apos;%1&apos;; it has: %2</source>
        <translation>no tiene la medida &apos;%1&apos;; tiene: %2</translation>
    </message>
    <message>
        <source>it has several objectives but no &apos;reference&apos;, and so no hypervolume</source>
        <translation>tiene varios objetivos pero no &apos;reference&apos;, y por tanto no tiene hipervolumen</translation>
    </message>
    <message>
        <source>the strategy proposed no candidate</source>
        <translation>la estrategia no propuso ningún candidato</translation>
    </message>
    <message>
        <source>the experiment has %L1 runs; the most is %L2</source>
        <translation>el experimento tiene %L1 ejecuciones; el máximo es %L2</translation>
    </message>
    <message>
        <source>an experiment needs at least one entry under &apos;%1&apos;</source>
        <translation>un experimento necesita al menos una entrada en &apos;%1&apos;</translation>
    </message>
    <message>
        <source>an experiment starts with &apos;version: %1&apos;</source>
        <translation>un experimento empieza por &apos;version: %1&apos;</translation>
    </message>
    <message>
        <source>the experiment is of version %1, and this Modelgrove reads version %2</source>
        <translation>el experimento es de la versión %1, y este Modelgrove lee la versión %2</translation>
    </message>
    <message>
        <source>&apos;version&apos; must be %1</source>
        <translation>&apos;version&apos; debe ser %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes numbers, such as 1.5</source>
        <translation>&apos;%1&apos; admite números, como 1.5</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be seconds, above 0 and up to %2</source>
        <translation>&apos;%1&apos; debe ser un número de segundos, mayor que 0 y hasta %2</translation>
    </message>
    <message>
        <source>a name must be one line of 1 to %1 characters</source>
        <translation>un nombre debe ser una sola línea de 1 a %1 caracteres</translation>
    </message>
    <message>
        <source>the seed %1 is listed twice</source>
        <translation>la semilla %1 aparece dos veces</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must not be empty</source>
        <translation>&apos;%1&apos; no puede quedar en blanco</translation>
    </message>
    <message>
        <source>&apos;noise&apos; must not be negative</source>
        <translation>&apos;noise&apos; no puede ser negativo</translation>
    </message>
    <message>
        <source>a designer has a &apos;target&apos; or an &apos;objective&apos;, not both</source>
        <translation>un diseñador tiene &apos;target&apos; u &apos;objective&apos;, no ambos</translation>
    </message>
    <message>
        <source>there is no measure &apos;%1&apos;; the measures are: %2</source>
        <translation>no existe la medida &apos;%1&apos;; las medidas son: %2</translation>
    </message>
    <message>
        <source>there is no measure &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>no existe la medida &apos;%1&apos;; ¿quiso decir &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a &apos;budget&apos;, or the experiment does: {evaluations: N} or {seconds: S}</source>
        <translation>falta un &apos;budget&apos; en &apos;%1&apos; o en el experimento: {evaluations: N} o {seconds: S}</translation>
    </message>
    <message>
        <source>the budget has fewer evaluations than the designer has rounds</source>
        <translation>el presupuesto tiene menos evaluaciones que rondas tiene el diseñador</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a map, with one &apos;name: ...&apos; on each line</source>
        <translation>&apos;%1&apos; debe ser un mapa, con un &apos;nombre: ...&apos; en cada línea</translation>
    </message>
    <message>
        <source>the strategies and their values make more than %L1 variants</source>
        <translation>las estrategias y sus valores dan más de %L1 variantes</translation>
    </message>
    <message>
        <source>two variants are called &apos;%1&apos;</source>
        <translation>dos variantes se llaman &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there is no strategy &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>no existe la estrategia &apos;%1&apos;; ¿quiso decir &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>the strategy &apos;%1&apos; has no parameter &apos;%2&apos;; did you mean &apos;%3&apos;?</source>
        <translation>la estrategia &apos;%1&apos; no tiene el parámetro &apos;%2&apos;; ¿quiso decir &apos;%3&apos;?</translation>
    </message>
    <message>
        <source>the parameter &apos;%1&apos; has no effect with the other settings</source>
        <translation>el parámetro &apos;%1&apos; no tiene efecto con los demás ajustes</translation>
    </message>
    <message>
        <source>the program %1 could not be started</source>
        <translation>no se pudo iniciar el programa %1</translation>
    </message>
    <message>
        <source>the experiment was stopped before its first run</source>
        <translation>el experimento se detuvo antes de su primera ejecución</translation>
    </message>
    <message>
        <source>another experiment is being run into this folder</source>
        <translation>se está ejecutando otro experimento en esta carpeta</translation>
    </message>
    <message>
        <source>it gave no reason</source>
        <translation>no dio ningún motivo</translation>
    </message>
    <message>
        <source>there is no shard %1 of %2; they count from 1</source>
        <translation>no existe la parte %1 de %2; se cuentan desde 1</translation>
    </message>
    <message>
        <source>Slurm&apos;s &apos;%1&apos; could not be started; this needs a machine that can submit jobs</source>
        <translation>no se pudo iniciar &apos;%1&apos; de Slurm; se necesita una máquina que pueda enviar trabajos</translation>
    </message>
    <message>
        <source>Slurm&apos;s &apos;%1&apos; failed: %2</source>
        <translation>&apos;%1&apos; de Slurm falló: %2</translation>
    </message>
    <message>
        <source>an option for sbatch is one word, such as --time=30, not &apos;%1&apos;</source>
        <translation>una opción para sbatch es una sola palabra, como --time=30, no &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Slurm cannot write its logs into a folder whose path has a backslash</source>
        <translation>Slurm no puede escribir sus registros en una carpeta cuya ruta tiene una barra invertida</translation>
    </message>
    <message>
        <source>tasks of this experiment are still in Slurm&apos;s queue; wait for them, or cancel them</source>
        <translation>aún hay tareas de este experimento en la cola de Slurm; espere a que terminen o cancélelas</translation>
    </message>
    <message>
        <source>the folder cannot be created</source>
        <translation>no se puede crear la carpeta</translation>
    </message>
    <message>
        <source>problem &apos;%1&apos;</source>
        <translation>problema &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; on &apos;%2&apos;</source>
        <translation>&apos;%1&apos; en &apos;%2&apos;</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay memoria suficiente</translation>
    </message>
    <message>
        <source>it crashed (%1)</source>
        <translation>se cerró inesperadamente (%1)</translation>
    </message>
    <message>
        <source>it ended early, with status %1</source>
        <translation>terminó antes de tiempo, con el estado %1</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>se detuvo</translation>
    </message>
    <message>
        <source>it made no progress for %1 s, which is the experiment&apos;s &apos;patience&apos;</source>
        <translation>no avanzó durante %1 s, que es el valor de &apos;patience&apos; del experimento</translation>
    </message>
    <message>
        <source>it took more than %1 s, which is the experiment&apos;s &apos;timeout&apos;</source>
        <translation>tardó más de %1 s, que es el valor de &apos;timeout&apos; del experimento</translation>
    </message>
    <message>
        <source>%1; it said: %2</source>
        <translation>%1; dijo: %2</translation>
    </message>
    <message>
        <source>Best fitness</source>
        <translation>Mejor aptitud</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>QD score</source>
        <translation>Puntuación QD</translation>
    </message>
    <message>
        <source>Hypervolume</source>
        <translation>Hipervolumen</translation>
    </message>
    <message>
        <source>Designer&apos;s result</source>
        <translation>Resultado del diseñador</translation>
    </message>
    <message>
        <source>Diversity</source>
        <translation>Diversidad</translation>
    </message>
    <message>
        <source>Valid share</source>
        <translation>Proporción válida</translation>
    </message>
    <message>
        <source>Evaluations a second</source>
        <translation>Evaluaciones por segundo</translation>
    </message>
    <message>
        <source>this file has changed since the experiment was run, and the results are those of the earlier one; run the experiment again to bring them up to date</source>
        <translation>este archivo ha cambiado desde que se ejecutó el experimento, y los resultados son los del anterior; vuelva a ejecutar el experimento para actualizarlos</translation>
    </message>
    <message>
        <source>results cannot be written into this folder</source>
        <translation>no se pueden escribir resultados en esta carpeta</translation>
    </message>
    <message>
        <source>no experiment has been run into this folder: it has no experiment-manifest.json</source>
        <translation>no se ha ejecutado ningún experimento en esta carpeta: no tiene experiment-manifest.json</translation>
    </message>
    <message>
        <source>this file is damaged; running the experiment again mends it, and keeps its runs</source>
        <translation>este archivo está dañado; al volver a ejecutar el experimento se repara, y se conservan sus ejecuciones</translation>
    </message>
    <message>
        <source>nothing can vary, because the model is empty</source>
        <translation>nada puede variar, porque el modelo está vacío</translation>
    </message>
    <message>
        <source>nothing can vary: the model has no value that search may change, and no place for another object or link</source>
        <translation>nada puede variar: el modelo no tiene ningún valor que la búsqueda pueda cambiar, ni lugar para otro objeto o enlace</translation>
    </message>
    <message>
        <source>No variant can come here, because %1.</source>
        <translation>Aquí no puede llegar ninguna variante, porque %1.</translation>
    </message>
    <message>
        <source>Variants here were ruled out, most often because %1.</source>
        <translation>Las variantes de aquí se descartaron, sobre todo porque %1.</translation>
    </message>
    <message>
        <source>No variant has yet reached %2 on &apos;%1&apos;. The metamodel, ranges, locks, habits or search settings may not allow it.</source>
        <translation>Ninguna variante ha alcanzado aún %2 en &apos;%1&apos;. Puede que el metamodelo, los rangos, los bloqueos, los hábitos o los ajustes de búsqueda no lo permitan.</translation>
    </message>
    <message>
        <source>No variant has yet reached both of these at once. One may depend on the other.</source>
        <translation>Ninguna variante ha alcanzado aún ambos valores a la vez. Puede que uno dependa del otro.</translation>
    </message>
    <message>
        <source>this model cannot be compared with the seed, whose metamodel is &apos;%1&apos;</source>
        <translation>este modelo no se puede comparar con la semilla, cuyo metamodelo es &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the axis &apos;%1&apos; is named twice; choose different ones</source>
        <translation>el eje &apos;%1&apos; se indica dos veces; elija ejes distintos</translation>
    </message>
    <message>
        <source>this kind of model has no parameter &apos;%1&apos;</source>
        <translation>este tipo de modelo no tiene el parámetro &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there is no operator &apos;%1&apos;</source>
        <translation>no existe el operador &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the weight of the objective &apos;%1&apos; is not a number</source>
        <translation>el peso del objetivo &apos;%1&apos; no es un número</translation>
    </message>
    <message>
        <source>the strategy &apos;%1&apos; failed: %2</source>
        <translation>la estrategia &apos;%1&apos; falló: %2</translation>
    </message>
    <message>
        <source>it could not return to its last results either</source>
        <translation>tampoco pudo volver a sus últimos resultados</translation>
    </message>
    <message>
        <source>a model has a number that is out of range</source>
        <translation>un modelo tiene un número fuera de rango</translation>
    </message>
    <message>
        <source>its current step is missing</source>
        <translation>falta su paso actual</translation>
    </message>
    <message>
        <source>a model is empty</source>
        <translation>un modelo está vacío</translation>
    </message>
    <message>
        <source>the exploration is cut off or damaged at byte %1: %2</source>
        <translation>la exploración está truncada o dañada en el byte %1: %2</translation>
    </message>
    <message>
        <source>this is not a Modelgrove exploration</source>
        <translation>esto no es una exploración de Modelgrove</translation>
    </message>
    <message>
        <source>the exploration is damaged: %1</source>
        <translation>la exploración está dañada: %1</translation>
    </message>
    <message>
        <source>the exploration cannot be continued: %1</source>
        <translation>no se puede continuar la exploración: %1</translation>
    </message>
    <message>
        <source>a proposal needs a parent and an operator</source>
        <translation>una propuesta necesita un padre y un operador</translation>
    </message>
    <message>
        <source>nothing can vary, because every value is locked</source>
        <translation>nada puede variar, porque todos los valores están bloqueados</translation>
    </message>
    <message>
        <source>%1 (%2 → %3)</source>
        <translation>%1 (%2 → %3)</translation>
    </message>
    <message>
        <source>%1 never joins an object to itself</source>
        <translation>%1 nunca une un objeto consigo mismo</translation>
    </message>
    <message>
        <source>All linked objects hang together</source>
        <translation>Todos los objetos enlazados forman un conjunto conexo</translation>
    </message>
    <message numerus="yes">
        <source>%1 always has %n value(s)</source>
        <translation>
            <numerusform>%1 siempre tiene %n valor</numerusform>
            <numerusform>%1 siempre tiene %n valores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is always set</source>
        <translation>%1 siempre tiene valor</translation>
    </message>
    <message>
        <source>There is always some %1</source>
        <translation>Siempre hay algún objeto %1</translation>
    </message>
    <message>
        <source>%1 is on for exactly one object in each container</source>
        <translation>%1 es verdadero en exactamente un objeto de cada contenedor</translation>
    </message>
    <message>
        <source>%1 is always set, but for subclasses</source>
        <translation>%1 siempre tiene valor, salvo en subclases</translation>
    </message>
    <message>
        <source>%1 is never set</source>
        <translation>%1 nunca tiene valor</translation>
    </message>
    <message>
        <source>%1 never leads into %2</source>
        <translation>%1 nunca lleva a %2</translation>
    </message>
    <message>
        <source>%1 leads to every %2 but at most one in each container</source>
        <translation>%1 lleva a cada %2, con una excepción como máximo por contenedor</translation>
    </message>
    <message>
        <source>Every %1 is linked to something</source>
        <translation>Cada %1 tiene algún enlace</translation>
    </message>
    <message>
        <source>%1 never joins the same two objects twice</source>
        <translation>%1 nunca une dos veces los mismos dos objetos</translation>
    </message>
    <message>
        <source>%1 makes no cycle</source>
        <translation>%1 no forma ciclos</translation>
    </message>
    <message>
        <source>%1 connects every %2</source>
        <translation>%1 conecta cada %2</translation>
    </message>
    <message>
        <source>What %1 joins hangs together</source>
        <translation>Lo que une %1 forma un conjunto conexo</translation>
    </message>
    <message>
        <source>Objects joined by %1 have the same &apos;%2&apos;</source>
        <translation>Los objetos unidos por %1 tienen el mismo valor de &apos;%2&apos;</translation>
    </message>
    <message>
        <source>%1 stays within its own %2</source>
        <translation>%1 no sale de su %2</translation>
    </message>
    <message>
        <source>Eclipse wrongly reports each %1 in %2 once that has more than four objects</source>
        <translation>Eclipse señala por error cada %1 en %2 cuando hay allí más de cuatro objetos</translation>
    </message>
    <message>
        <source>the profile gives %1 from %2 to %3 values</source>
        <translation>el perfil da a %1 de %2 a %3 valores</translation>
    </message>
    <message>
        <source>named &apos;%1&apos; in a trace, which is the name of several elements; give its &quot;model&quot; and &quot;id&quot;</source>
        <translation>mencionó &apos;%1&apos; en una traza, que es el nombre de varios elementos; indique su &quot;model&quot; y su &quot;id&quot;</translation>
    </message>
    <message>
        <source>named &apos;%1&apos; in a trace, which is no element of this duel</source>
        <translation>mencionó &apos;%1&apos; en una traza, que no es un elemento de este duelo</translation>
    </message>
    <message>
        <source>named &apos;%1&apos; in a trace, which is no element of this duel; did it mean &apos;%2&apos;?</source>
        <translation>mencionó &apos;%1&apos; en una traza, que no es un elemento de este duelo; ¿quiso decir &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>gave a duel without &quot;won&quot; (true or false), &quot;health&quot; (from 0 to 1) or &quot;trace&quot; (a list)</source>
        <translation>dio un duelo sin &quot;won&quot; (true o false), &quot;health&quot; (de 0 a 1) o &quot;trace&quot; (una lista)</translation>
    </message>
    <message>
        <source>gave %1 &quot;duels&quot; for %2 seeds</source>
        <translation>dio %1 &quot;duels&quot; para %2 semillas</translation>
    </message>
    <message>
        <source>the command &apos;%1&apos; %2</source>
        <translation>el comando &apos;%1&apos; %2</translation>
    </message>
    <message>
        <source>a hunt starts with &apos;version: %1&apos;</source>
        <translation>una caza empieza por &apos;version: %1&apos;</translation>
    </message>
    <message>
        <source>the hunt is of version %1, and this Modelgrove reads version %2</source>
        <translation>la caza es de la versión %1, y este Modelgrove lee la versión %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs the key &apos;%2&apos;</source>
        <translation>&apos;%1&apos; necesita la clave &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;timeout&apos; must be seconds, above 0 and up to %1</source>
        <translation>&apos;timeout&apos; debe ser un número de segundos, mayor que 0 y hasta %1</translation>
    </message>
    <message>
        <source>a catalogue has at most %1 values</source>
        <translation>un catálogo tiene como máximo %1 valores</translation>
    </message>
    <message>
        <source>the intent needs a &apos;least&apos; above 0 or a &apos;most&apos; below 1, or no outcome is unintended</source>
        <translation>la intención necesita un &apos;least&apos; mayor que 0 o un &apos;most&apos; menor que 1; si no, ningún desenlace va contra ella</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a share from 0 to 1, such as 0.35</source>
        <translation>&apos;%1&apos; debe ser una proporción de 0 a 1, como 0.35</translation>
    </message>
    <message>
        <source>the target of &apos;%1&apos; must be above 0, and from &apos;least&apos; to &apos;most&apos;</source>
        <translation>el valor ideal de &apos;%1&apos; debe ser mayor que 0, y estar entre &apos;least&apos; y &apos;most&apos;</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>no se puede crear la carpeta</translation>
    </message>
    <message>
        <source>the strategy proposed a genome outside its space</source>
        <translation>la estrategia propuso un genoma fuera de su espacio</translation>
    </message>
    <message>
        <source>&apos;presence&apos; takes containments, and &apos;%1&apos; is none</source>
        <translation>&apos;presence&apos; admite contenciones, y &apos;%1&apos; no lo es</translation>
    </message>
    <message>
        <source>&apos;vary&apos; takes attributes with one value, and &apos;%1&apos; is none</source>
        <translation>&apos;vary&apos; admite atributos de un solo valor, y &apos;%1&apos; no lo es</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no value for &apos;%2&apos;, whose type is %3</source>
        <translation>&apos;%1&apos; no es un valor para &apos;%2&apos;, cuyo tipo es %3</translation>
    </message>
    <message>
        <source>the model has no object for &apos;%1&apos;</source>
        <translation>el modelo no tiene ningún objeto para &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no strategy that locates bugs; those are: %2</source>
        <translation>&apos;%1&apos; no es una estrategia que localice bugs; las que hay son: %2</translation>
    </message>
    <message>
        <source>no plugin has the simulator &apos;%1&apos;; there are: %2. For a program, write {command: [...]}</source>
        <translation>ningún plugin tiene el simulador &apos;%1&apos;; hay: %2. Para un programa, escriba {command: [...]}</translation>
    </message>
    <message>
        <source>the budget must be enough for two matches of %1 duels</source>
        <translation>el presupuesto debe alcanzar para dos partidas de %1 duelos</translation>
    </message>
    <message>
        <source>the model is empty</source>
        <translation>el modelo está vacío</translation>
    </message>
    <message>
        <source>this simulator has no generator of bugs</source>
        <translation>este simulador no tiene generador de bugs</translation>
    </message>
    <message>
        <source>no bug of the kind &apos;%1&apos; shows in this game</source>
        <translation>en este juego no se manifiesta ningún bug del tipo &apos;%1&apos;</translation>
    </message>
    <message>
        <source>F-measure of the ranking</source>
        <translation>Medida F de la clasificación</translation>
    </message>
    <message>
        <source>Precision of the ranking</source>
        <translation>Precisión de la clasificación</translation>
    </message>
    <message>
        <source>Recall of the ranking</source>
        <translation>Exhaustividad de la clasificación</translation>
    </message>
    <message>
        <source>F-measure of the best trace</source>
        <translation>Medida F de la mejor traza</translation>
    </message>
    <message>
        <source>Precision of the best trace</source>
        <translation>Precisión de la mejor traza</translation>
    </message>
    <message>
        <source>Recall of the best trace</source>
        <translation>Exhaustividad de la mejor traza</translation>
    </message>
    <message>
        <source>Runs with a finding</source>
        <translation>Ejecuciones con hallazgo</translation>
    </message>
    <message>
        <source>the budget of a bug study is in duels: {evaluations: N}</source>
        <translation>el presupuesto de un estudio de bugs se da en duelos: {evaluations: N}</translation>
    </message>
    <message>
        <source>a problem of a bug study</source>
        <translation>un problema de un estudio de bugs</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Porcentaje</translation>
    </message>
    <message>
        <source>All bugs (%1): mean and standard deviation of the runs</source>
        <translation>Todos los bugs (%1): media y desviación estándar de las ejecuciones</translation>
    </message>
    <message>
        <source>Bugs that show only with certain scenery (%1)</source>
        <translation>Bugs que solo se manifiestan con cierto decorado (%1)</translation>
    </message>
    <message>
        <source>Bugs that show without scenery (%1)</source>
        <translation>Bugs que se manifiestan sin decorado (%1)</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Strategies are compared by: %1. For significance, rely on the tests that are blocked by bug, since the runs of one bug are alike. The pooled runs give Cohen&apos;s d.</source>
        <translation>Las estrategias se comparan por: %1. Para la significación, básese en las pruebas en bloques por bug, ya que las ejecuciones de un mismo bug se parecen. Las ejecuciones juntas dan la d de Cohen.</translation>
    </message>
    <message>
        <source>Mean F-measure of the ranking, in percent</source>
        <translation>Medida F media de la clasificación, en porcentaje</translation>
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
        <translation>Necesita decorado</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>The bugs</source>
        <translation>Los bugs</translation>
    </message>
    <message>
        <source>Runs with a finding, in percent</source>
        <translation>Ejecuciones con hallazgo, en porcentaje</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Models without a bug</source>
        <translation>Modelos sin bug</translation>
    </message>
    <message>
        <source>Every strategy hunts in every problem with the same random seeds and the same budget of duels, which includes those for confirming, shrinking and probing. Neither the simulator nor the strategy is told what has been changed.</source>
        <translation>Cada estrategia caza en cada problema con las mismas semillas aleatorias y el mismo presupuesto de duelos, que incluye los de confirmación, reducción y sondeo. Ni el simulador ni la estrategia saben qué se ha cambiado.</translation>
    </message>
    <message>
        <source>the simulator failed, and gave no reason</source>
        <translation>el simulador falló, y no dio ningún motivo</translation>
    </message>
    <message>
        <source>the simulator failed: %1</source>
        <translation>el simulador falló: %1</translation>
    </message>
    <message>
        <source>it must give one duel for each seed, with a health from 0 to 1</source>
        <translation>debe dar un duelo por semilla, con una salud de 0 a 1</translation>
    </message>
    <message>
        <source>a trace names an element that no model has</source>
        <translation>una traza menciona un elemento que ningún modelo tiene</translation>
    </message>
    <message>
        <source>As intended</source>
        <translation>Según lo previsto</translation>
    </message>
    <message>
        <source>Too hard</source>
        <translation>Demasiado difícil</translation>
    </message>
    <message>
        <source>Too easy</source>
        <translation>Demasiado fácil</translation>
    </message>
    <message>
        <source>the player never wins</source>
        <translation>el jugador nunca gana</translation>
    </message>
    <message>
        <source>the player wins %1%, with %2% of its health</source>
        <translation>el jugador gana el %1 %, con el %2 % de su salud</translation>
    </message>
    <message>
        <source>as it is</source>
        <translation>tal cual</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>Findings: %1 · Duels: %L2 · Generations: %3 · Seed: %4</source>
        <translation>Hallazgos: %1 · Duelos: %L2 · Generaciones: %3 · Semilla: %4</translation>
    </message>
    <message>
        <source>The simulator failed, so this is only what was found until then.</source>
        <translation>El simulador falló, así que esto es solo lo encontrado hasta entonces.</translation>
    </message>
    <message>
        <source>The hunt was stopped, so this is only what was found until then.</source>
        <translation>La caza se detuvo, así que esto es solo lo encontrado hasta entonces.</translation>
    </message>
    <message>
        <source>The budget ended within the first generation, so nothing has evolved. Allow more duels, or choose smaller populations.</source>
        <translation>El presupuesto se agotó en la primera generación, así que nada ha evolucionado. Permita más duelos o elija poblaciones más pequeñas.</translation>
    </message>
    <message>
        <source>The budget ended before every scenario was shrunk, so the suspects may be wrong. Allow more duels.</source>
        <translation>El presupuesto se agotó antes de reducir todos los escenarios, así que los sospechosos pueden ser erróneos. Permita más duelos.</translation>
    </message>
    <message>
        <source>A finding has no suspects, because the simulator gave an empty trace.</source>
        <translation>Un hallazgo no tiene sospechosos, porque el simulador dio una traza vacía.</translation>
    </message>
    <message>
        <source>there are %1 numbers for %2 numeric genes</source>
        <translation>hay %1 números para %2 genes numéricos</translation>
    </message>
    <message>
        <source>the command &apos;%1&apos; runs only with your consent (on the command line: --allow-commands)</source>
        <translation>el comando &apos;%1&apos; solo se ejecuta con su consentimiento (en la línea de comandos: --allow-commands)</translation>
    </message>
    <message>
        <source>the command &apos;%1&apos; %2; it said: %3</source>
        <translation>el comando &apos;%1&apos; %2; dijo: %3</translation>
    </message>
    <message>
        <source>could not be started; check that the program exists and may be run</source>
        <translation>no se pudo iniciar; compruebe que el programa existe y se puede ejecutar</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>se cerró inesperadamente</translation>
    </message>
    <message>
        <source>ended without an answer</source>
        <translation>terminó sin responder</translation>
    </message>
    <message>
        <source>ended with status %1</source>
        <translation>terminó con el estado %1</translation>
    </message>
    <message>
        <source>gave an answer of more than %1 MiB</source>
        <translation>dio una respuesta de más de %1 MiB</translation>
    </message>
    <message>
        <source>was stopped</source>
        <translation>se detuvo</translation>
    </message>
    <message>
        <source>gave no answer within its timeout of %1 s</source>
        <translation>no respondió en su tiempo límite de %1 s</translation>
    </message>
    <message>
        <source>the command &apos;%1&apos; gave no number as its &quot;value&quot;</source>
        <translation>el comando &apos;%1&apos; no dio un número como &quot;value&quot;</translation>
    </message>
    <message>
        <source>the objective &apos;%1&apos; failed: %2</source>
        <translation>el objetivo &apos;%1&apos; falló: %2</translation>
    </message>
    <message>
        <source>answered &apos;%1&apos;, which is no JSON object</source>
        <translation>respondió &apos;%1&apos;, que no es un objeto JSON</translation>
    </message>
    <message>
        <source>reported an error: %1</source>
        <translation>informó de un error: %1</translation>
    </message>
    <message>
        <source>answered &apos;%1&apos;, which lacks the request&apos;s &quot;id&quot;: %2</source>
        <translation>respondió &apos;%1&apos;, que carece del &quot;id&quot; de la solicitud: %2</translation>
    </message>
    <message>
        <source>the command &apos;%1&apos; was stopped</source>
        <translation>el comando &apos;%1&apos; se detuvo</translation>
    </message>
    <message>
        <source>the template is larger than %1 MiB</source>
        <translation>la plantilla supera los %1 MiB</translation>
    </message>
    <message>
        <source>the template gives &apos;%1&apos;, which is neither HTML nor SVG</source>
        <translation>la plantilla da &apos;%1&apos;, que no es HTML ni SVG</translation>
    </message>
    <message>
        <source>printed &apos;%1&apos;, which is not PNG, JPEG, SVG or HTML</source>
        <translation>imprimió &apos;%1&apos;, que no es PNG, JPEG, SVG ni HTML</translation>
    </message>
    <message>
        <source>a tag lacks its &apos;}}&apos;, or a quote or brace within it is not closed</source>
        <translation>a una etiqueta le falta su &apos;}}&apos;, o tiene una comilla o una llave sin cerrar</translation>
    </message>
    <message>
        <source>&apos;{{%1}}&apos; belongs to no open tag</source>
        <translation>&apos;{{%1}}&apos; no corresponde a ninguna etiqueta abierta</translation>
    </message>
    <message>
        <source>there is no block &apos;%1&apos;</source>
        <translation>no existe el bloque &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there is no block &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>no existe el bloque &apos;%1&apos;; ¿quiso decir &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>this tag must be of the form {{%1}}</source>
        <translation>esta etiqueta debe tener la forma {{%1}}</translation>
    </message>
    <message>
        <source>tags are nested more than %1 levels deep</source>
        <translation>las etiquetas tienen más de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <source>&apos;{{#%1}}&apos; lacks its &apos;{{/%1}}&apos;</source>
        <translation>a &apos;{{#%1}}&apos; le falta su &apos;{{/%1}}&apos;</translation>
    </message>
    <message>
        <source>expected &apos;{{/%1}}&apos;, and found &apos;{{%2}}&apos;</source>
        <translation>se esperaba &apos;{{/%1}}&apos;, y se encontró &apos;{{%2}}&apos;</translation>
    </message>
    <message>
        <source>unknown tag &apos;#%1&apos;; there are #if, #for, #let and #block</source>
        <translation>etiqueta desconocida &apos;#%1&apos;; existen #if, #for, #let y #block</translation>
    </message>
    <message>
        <source>a condition must be a Boolean, and this is %1</source>
        <translation>una condición debe ser Boolean, y esto es %1</translation>
    </message>
    <message>
        <source>there is already a block &apos;%1&apos; for %2</source>
        <translation>ya hay un bloque &apos;%1&apos; para %2</translation>
    </message>
    <message>
        <source>a block takes objects, and this is %1</source>
        <translation>un bloque admite objetos, y esto es %1</translation>
    </message>
    <message>
        <source>blocks call each other too deeply; do they follow links in a circle?</source>
        <translation>los bloques se llaman entre sí a demasiada profundidad; ¿siguen enlaces en círculo?</translation>
    </message>
    <message>
        <source>the template gives more than %1 MiB</source>
        <translation>la plantilla da más de %1 MiB</translation>
    </message>
    <message>
        <source>the template takes more than %1 seconds</source>
        <translation>la plantilla tarda más de %1 segundos</translation>
    </message>
    <message>
        <source>the template was stopped</source>
        <translation>la plantilla se detuvo</translation>
    </message>
    <message>
        <source>there is no block &apos;%1&apos; for the class %2</source>
        <translation>no hay un bloque &apos;%1&apos; para la clase %2</translation>
    </message>
    <message>
        <source>the template is for models whose root is of the class %1</source>
        <translation>la plantilla es para modelos cuya raíz es de la clase %1</translation>
    </message>
    <message>
        <source>a range needs a number, and the type is %1; list &apos;values&apos; instead</source>
        <translation>un rango necesita un número, y el tipo es %1; use &apos;values&apos; en su lugar</translation>
    </message>
    <message>
        <source>a range needs a number, and this is a reference; give a &apos;count&apos; instead</source>
        <translation>un rango necesita un número, y esto es una referencia; use &apos;count&apos; en su lugar</translation>
    </message>
    <message>
        <source>the range goes beyond the type %1, which holds %2 to %3</source>
        <translation>el rango excede el tipo %1, que va de %2 a %3</translation>
    </message>
    <message>
        <source>the range holds no whole number</source>
        <translation>el rango no contiene ningún número entero</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no value of the type %2</source>
        <translation>&apos;%1&apos; no es un valor del tipo %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no value of the type %2; did you mean &apos;%3&apos;?</source>
        <translation>&apos;%1&apos; no es un valor del tipo %2; ¿quiso decir &apos;%3&apos;?</translation>
    </message>
    <message>
        <source>the count goes beyond the multiplicity, which is %1..%2</source>
        <translation>la cantidad excede la multiplicidad, que es %1..%2</translation>
    </message>
    <message>
        <source>it is derived, transient or unchangeable, so it cannot vary</source>
        <translation>es derivada, transitoria o no modificable, así que no puede variar</translation>
    </message>
    <message>
        <source>values need an attribute, and this is a reference</source>
        <translation>los valores necesitan un atributo, y esto es una referencia</translation>
    </message>
    <message>
        <source>the OCL must give a number or a boolean, and it gives %1</source>
        <translation>el OCL debe dar un número o un booleano, y da %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be two finite numbers: [least, most]</source>
        <translation>&apos;%1&apos; debe constar de dos números finitos: [mínimo, máximo]</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is reversed; the smaller number comes first</source>
        <translation>&apos;%1&apos; está al revés; el número menor va primero</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is too wide</source>
        <translation>&apos;%1&apos; abarca demasiado</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be whole numbers from 0 to %2</source>
        <translation>&apos;%1&apos; debe constar de números enteros de 0 a %2</translation>
    </message>
    <message>
        <source>&apos;timeout&apos; applies only to a command</source>
        <translation>&apos;timeout&apos; solo se aplica a un comando</translation>
    </message>
    <message>
        <source>a command is a list of the program and its arguments, such as [python3, score.py]</source>
        <translation>un comando es una lista con el programa y sus argumentos, como [python3, score.py]</translation>
    </message>
    <message>
        <source>the command names no program</source>
        <translation>el comando no indica ningún programa</translation>
    </message>
    <message>
        <source>a name must not be empty or hold a comma</source>
        <translation>un nombre no puede estar vacío ni contener comas</translation>
    </message>
    <message>
        <source>a profile starts with &apos;version: %1&apos;</source>
        <translation>un perfil empieza por &apos;version: %1&apos;</translation>
    </message>
    <message>
        <source>the profile is of version %1, and this Modelgrove reads version %2</source>
        <translation>el perfil es de la versión %1, y este Modelgrove lee la versión %2</translation>
    </message>
    <message>
        <source>&apos;size&apos; must allow at least one object</source>
        <translation>&apos;size&apos; debe permitir al menos un objeto</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be &apos;locked&apos;, or a map with range, values or count</source>
        <translation>&apos;%1&apos; debe ser &apos;locked&apos;, o un mapa con range, values o count</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may have a range or values, but not both</source>
        <translation>&apos;%1&apos; puede tener range o values, pero no ambos</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs just one of: %2</source>
        <translation>&apos;%1&apos; necesita exactamente uno de: %2</translation>
    </message>
    <message>
        <source>the range of a dimension needs two different numbers</source>
        <translation>el rango de una dimensión necesita dos números distintos</translation>
    </message>
    <message>
        <source>&apos;bins&apos; must be a whole number from 1 to %1</source>
        <translation>&apos;bins&apos; debe ser un número entero de 1 a %1</translation>
    </message>
    <message>
        <source>&apos;similarity&apos; is a built-in objective; choose another name</source>
        <translation>&apos;similarity&apos; es un objetivo integrado; elija otro nombre</translation>
    </message>
    <message>
        <source>the profile was not saved, because the file has errors to fix first</source>
        <translation>el perfil no se guardó, porque el archivo tiene errores que hay que corregir antes</translation>
    </message>
    <message>
        <source>the file is larger than %1 MiB</source>
        <translation>el archivo supera los %1 MiB</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a map with keys from: %2</source>
        <translation>&apos;%1&apos; debe ser un mapa con claves de entre: %2</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;; the keys here are: %2</source>
        <translation>clave desconocida &apos;%1&apos;; aquí las claves son: %2</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>clave desconocida &apos;%1&apos;; ¿quiso decir &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs either &apos;%2&apos; or &apos;%3&apos;</source>
        <translation>&apos;%1&apos; necesita &apos;%2&apos; o bien &apos;%3&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a text</source>
        <translation>&apos;%1&apos; debe ser un texto</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be true or false</source>
        <translation>&apos;%1&apos; debe ser true o false</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list of plain values, such as [a, b]</source>
        <translation>&apos;%1&apos; debe ser una lista de valores simples, como [a, b]</translation>
    </message>
    <message>
        <source>a key must be a name</source>
        <translation>una clave debe ser un nombre</translation>
    </message>
    <message>
        <source>only a map can be merged with &apos;&lt;&lt;&apos;</source>
        <translation>solo se puede fusionar un mapa con &apos;&lt;&lt;&apos;</translation>
    </message>
    <message>
        <source>the key &apos;%1&apos; appears twice</source>
        <translation>la clave &apos;%1&apos; aparece dos veces</translation>
    </message>
    <message>
        <source>an alias lies within what it stands for</source>
        <translation>un alias está dentro de aquello que representa</translation>
    </message>
    <message>
        <source>the file holds more than %1 values</source>
        <translation>el archivo contiene más de %1 valores</translation>
    </message>
    <message>
        <source>the file is nested more than %1 levels deep</source>
        <translation>el archivo tiene más de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <source>indent with spaces, and not with tabs</source>
        <translation>use espacios para la sangría, no tabulaciones</translation>
    </message>
    <message>
        <source>this line or the one before has a no-break space; type a plain one</source>
        <translation>esta línea o la anterior tiene un espacio de no separación; escriba uno normal</translation>
    </message>
    <message>
        <source>this is not plain text in UTF-8 or UTF-16</source>
        <translation>esto no es texto sin formato en UTF-8 o UTF-16</translation>
    </message>
    <message>
        <source>the file holds more than one YAML document</source>
        <translation>el archivo contiene más de un documento YAML</translation>
    </message>
    <message>
        <source>this is not well-formed YAML: %1</source>
        <translation>esto no es YAML bien formado: %1</translation>
    </message>
    <message>
        <source>the class %1 is abstract, so it cannot be the root</source>
        <translation>la clase %1 es abstracta, así que no puede ser la raíz</translation>
    </message>
    <message>
        <source>the class %1 only stands for an XML file; name the class of its top element</source>
        <translation>la clase %1 solo representa un archivo XML; indique la clase de su elemento raíz</translation>
    </message>
    <message>
        <source>no valid model with the root %1 was found, because %2</source>
        <translation>no se encontró ningún modelo válido con la raíz %1, porque %2</translation>
    </message>
    <message numerus="yes">
        <source>the model has %Ln object(s) and not %L1, which is the nearest that was found to be valid</source>
        <translation>
            <numerusform>el modelo tiene %Ln objeto y no %L1; es el válido más cercano que se encontró</numerusform>
            <numerusform>el modelo tiene %Ln objetos y no %L1; es el válido más cercano que se encontró</numerusform>
        </translation>
    </message>
    <message>
        <source>Best models</source>
        <translation>Mejores modelos</translation>
    </message>
    <message>
        <source>The best model of each strategy&apos;s best run, and how it differs from the seed.</source>
        <translation>El mejor modelo de la mejor ejecución de cada estrategia, y en qué difiere de la semilla.</translation>
    </message>
    <message>
        <source>The models cannot be shown: %1</source>
        <translation>No se pueden mostrar los modelos: %1</translation>
    </message>
    <message>
        <source>Seed model</source>
        <translation>Modelo semilla</translation>
    </message>
    <message>
        <source>No run found a valid model.</source>
        <translation>Ninguna ejecución encontró un modelo válido.</translation>
    </message>
    <message>
        <source>%1: %2, with random seed %3</source>
        <translation>%1: %2, con la semilla aleatoria %3</translation>
    </message>
    <message>
        <source>Other measures</source>
        <translation>Otras medidas</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>Aún sin ejecutar</translation>
    </message>
    <message>
        <source>Run with other inputs, settings or plugins</source>
        <translation>Ejecutada con otras entradas, ajustes o plugins</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Falló: %1</translation>
    </message>
    <message>
        <source>a random target</source>
        <translation>un ideal aleatorio</translation>
    </message>
    <message>
        <source>judges by %1; rounds %2, stars %3, noise %4</source>
        <translation>juzga según %1; rondas %2, estrellas %3, ruido %4</translation>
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
        <translation>Ejes</translation>
    </message>
    <message>
        <source>Budget of a run</source>
        <translation>Presupuesto por ejecución</translation>
    </message>
    <message>
        <source>Simulated designer</source>
        <translation>Diseñador simulado</translation>
    </message>
    <message>
        <source>more is better</source>
        <translation>más es mejor</translation>
    </message>
    <message>
        <source>less is better</source>
        <translation>menos es mejor</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>peso %1</translation>
    </message>
    <message>
        <source>reference %1</source>
        <translation>referencia %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (bins: %2)</source>
        <translation>%1 (intervalos: %2)</translation>
    </message>
    <message>
        <source>QD offset %1</source>
        <translation>base de QD %1</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Estrategias</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 evaluations</source>
        <translation>%1 evaluaciones</translation>
    </message>
    <message>
        <source>Runs without a result</source>
        <translation>Ejecuciones sin resultado</translation>
    </message>
    <message>
        <source>These runs are in no figure and no test. If a strategy fails where it would have done badly, that flatters it.</source>
        <translation>Estas ejecuciones no están en ninguna figura ni prueba. Si una estrategia falla donde le habría ido mal, sale favorecida.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Semillas</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>Failed and missing runs</source>
        <translation>Ejecuciones fallidas y pendientes</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Version or SHA-256</source>
        <translation>Versión o SHA-256</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Every strategy is run on every problem with the same budget and the random seeds %1. The engine counts the evaluations and measures all strategies alike, from the candidates that they propose, whether or not they keep them.</source>
        <translation>Cada estrategia se ejecuta en cada problema con el mismo presupuesto y las semillas aleatorias %1. El motor cuenta las evaluaciones y mide todas las estrategias por igual, a partir de los candidatos que proponen, los conserven o no.</translation>
    </message>
    <message>
        <source>All tests are two-sided, at the 5% level. On each problem, the Kruskal-Wallis test asks whether the strategies differ, and Wilcoxon rank-sum tests which pairs do. Across problems, the Quade, Friedman and Wilcoxon signed-rank tests take their place. Holm&apos;s correction covers the pairs of one table, not the choice among measures. Wilcoxon p-values are exact for under 50 values without ties, and else normal with a continuity correction.</source>
        <translation>Todas las pruebas son bilaterales, al nivel del 5 %. En cada problema, la prueba de Kruskal-Wallis indica si las estrategias difieren, y las pruebas de suma de rangos de Wilcoxon, qué pares lo hacen. Entre problemas, las sustituyen las pruebas de Quade, de Friedman y de rangos con signo de Wilcoxon. La corrección de Holm abarca los pares de una tabla, no la elección entre medidas. Los valores p de Wilcoxon son exactos con menos de 50 valores sin empates; si no, usan la aproximación normal con corrección de continuidad.</translation>
    </message>
    <message>
        <source>A12 is the chance that a run of A has a larger value than a run of B. Cohen&apos;s d is the difference of their means in pooled standard deviations: small from 0.2, medium from 0.5 and large from 0.8.</source>
        <translation>A12 es la probabilidad de que una ejecución de A tenga un valor mayor que una de B. La d de Cohen es la diferencia de sus medias en desviaciones estándar combinadas: pequeña desde 0.2, mediana desde 0.5 y grande desde 0.8.</translation>
    </message>
    <message>
        <source>%1 (more is better)</source>
        <translation>%1 (más es mejor)</translation>
    </message>
    <message>
        <source>%1 (less is better)</source>
        <translation>%1 (menos es mejor)</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>Evaluaciones</translation>
    </message>
    <message>
        <source>%1 over time</source>
        <translation>%1 a lo largo del tiempo</translation>
    </message>
    <message>
        <source>Lines are the medians of the runs, and bands reach from the first to the third quartile. A line starts once all its runs have a value.</source>
        <translation>Las líneas son las medianas de las ejecuciones, y las bandas van del primer al tercer cuartil. Una línea empieza cuando todas sus ejecuciones tienen un valor.</translation>
    </message>
    <message>
        <source>%1 at the end</source>
        <translation>%1 al final</translation>
    </message>
    <message>
        <source>Each marker is a run. Boxes show the quartiles and the median, and whiskers the furthest runs within 1.5 times the length of the box.</source>
        <translation>Cada marca es una ejecución. Las cajas muestran los cuartiles y la mediana, y los bigotes, las ejecuciones más alejadas dentro de 1.5 veces la longitud de la caja.</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>Aptitud</translation>
    </message>
    <message>
        <source>The best candidate that each strategy&apos;s median run met in each cell, on one scale. Lighter is better, and hatched cells are empty.</source>
        <translation>El mejor candidato que encontró en cada celda la ejecución mediana de cada estrategia, en una misma escala. Más claro es mejor, y las celdas rayadas están vacías.</translation>
    </message>
    <message>
        <source>The archive has more cells than are drawn, so each shows the best of several.</source>
        <translation>El repertorio tiene más celdas de las que se dibujan, así que cada una muestra la mejor de varias.</translation>
    </message>
    <message>
        <source>Archives</source>
        <translation>Repertorios</translation>
    </message>
    <message>
        <source>The candidates of each strategy&apos;s median run that no other of that run dominates.</source>
        <translation>Los candidatos de la ejecución mediana de cada estrategia a los que no domina ningún otro de esa ejecución.</translation>
    </message>
    <message>
        <source>Only the first two objectives are drawn.</source>
        <translation>Solo se dibujan los dos primeros objetivos.</translation>
    </message>
    <message>
        <source>Pareto fronts</source>
        <translation>Frentes de Pareto</translation>
    </message>
    <message>
        <source>Runs that ended without a value are left out: %1.</source>
        <translation>Se omiten las ejecuciones que terminaron sin valor: %1.</translation>
    </message>
    <message>
        <source>No run of this problem has finished.</source>
        <translation>No ha terminado ninguna ejecución de este problema.</translation>
    </message>
    <message>
        <source>Each run starts from %1 and has %2. Strategies are compared by: %3.</source>
        <translation>Cada ejecución parte de %1 y dispone de %2. Las estrategias se comparan por: %3.</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Qué se encontró</translation>
    </message>
    <message>
        <source>Medians</source>
        <translation>Medianas</translation>
    </message>
    <message>
        <source>The best median on each problem is bold, significant or not.</source>
        <translation>La mejor mediana de cada problema va en negrita, sea significativa o no.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>All problems</source>
        <translation>Todos los problemas</translation>
    </message>
    <message>
        <source>The Quade and signed-rank tests give more weight to problems whose values lie far apart. If the problems have different scales, rely on Friedman&apos;s test and the mean ranks.</source>
        <translation>Las pruebas de Quade y de rangos con signo dan más peso a los problemas cuyos valores están muy separados. Si los problemas tienen escalas distintas, básese en la prueba de Friedman y en los rangos medios.</translation>
    </message>
    <message>
        <source>For the tests, values are negated where less is better.</source>
        <translation>Para las pruebas, los valores cambian de signo donde menos es mejor.</translation>
    </message>
    <message>
        <source>Blocked by problem and seed</source>
        <translation>En bloques por problema y semilla</translation>
    </message>
    <message>
        <source>Each seed of each problem is a block. This speaks for these problems only.</source>
        <translation>Cada semilla de cada problema es un bloque. Esto vale solo para estos problemas.</translation>
    </message>
    <message>
        <source>Blocked by problem</source>
        <translation>En bloques por problema</translation>
    </message>
    <message>
        <source>Each problem is a block, with the mean of its runs. This speaks for problems like these, and needs many of them.</source>
        <translation>Cada problema es un bloque, con la media de sus ejecuciones. Esto vale para problemas como estos, y requiere muchos.</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>Problems: %1 · Strategies: %2 · Seeds: %3 · Runs done: %4 of %5</source>
        <translation>Problemas: %1 · Estrategias: %2 · Semillas: %3 · Ejecuciones terminadas: %4 de %5</translation>
    </message>
    <message>
        <source>The experiment is incomplete. Runs that failed: %1. Runs still to do: %2.</source>
        <translation>El experimento está incompleto. Ejecuciones fallidas: %1. Ejecuciones pendientes: %2.</translation>
    </message>
    <message>
        <source>On &apos;%1&apos; the QD score rewards finding less, since some cells are worse than the offset of %2. Give it an &apos;offset&apos; beyond %3.</source>
        <translation>En &apos;%1&apos; la puntuación QD premia encontrar menos, ya que algunas celdas son peores que la base de %2. Indique un &apos;offset&apos; más allá de %3.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a label and its number in a list</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>from its type</source>
        <translation>según su tipo</translation>
    </message>
    <message>
        <source>from an annotation</source>
        <translation>según una anotación</translation>
    </message>
    <message>
        <source>from its type&apos;s facets</source>
        <translation>según las facetas de su tipo</translation>
    </message>
    <message>
        <source>inferred from the model</source>
        <translation>inferido del modelo</translation>
    </message>
    <message>
        <source>from a constraint</source>
        <translation>según una restricción</translation>
    </message>
    <message>
        <source>fitted to this model</source>
        <translation>ajustado a este modelo</translation>
    </message>
    <message>
        <source>from the profile</source>
        <translation>según el perfil</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Activo</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Inactivo</translation>
    </message>
    <message>
        <source>there is no class &apos;%1&apos;</source>
        <translation>no existe la clase &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not of the form Class.feature</source>
        <translation>&apos;%1&apos; no tiene la forma Clase.característica</translation>
    </message>
    <message>
        <source>the class %1 has no feature &apos;%2&apos;</source>
        <translation>la clase %1 no tiene la característica &apos;%2&apos;</translation>
    </message>
    <message>
        <source>Incomplete blocks, which lack a strategy, are left out: %1 of %2. Each pair is tested on the blocks that have both.</source>
        <translation>Se omiten los bloques incompletos, a los que les falta una estrategia: %1 de %2. Cada par se contrasta en los bloques que tienen ambas.</translation>
    </message>
    <message>
        <source>There is nothing to compare: the test needs two strategies.</source>
        <translation>No hay nada que comparar: la prueba necesita dos estrategias.</translation>
    </message>
    <message>
        <source>Too few runs: the test needs two blocks with a value of every strategy.</source>
        <translation>Muy pocas ejecuciones: la prueba necesita dos bloques con un valor de cada estrategia.</translation>
    </message>
    <message>
        <source>The values are constant within every block, so there is nothing to rank.</source>
        <translation>Los valores son constantes dentro de cada bloque, así que no hay nada que ordenar.</translation>
    </message>
    <message>
        <source>The values are constant, so there is nothing to rank.</source>
        <translation>Los valores son constantes, así que no hay nada que ordenar.</translation>
    </message>
    <message>
        <source>Too few runs: with under five of a strategy, the Kruskal-Wallis p-value is rough.</source>
        <translation>Muy pocas ejecuciones: con menos de cinco de una estrategia, el valor p de Kruskal-Wallis es poco preciso.</translation>
    </message>
    <message>
        <source>All blocks agree entirely, so Quade&apos;s F is unbounded; p is the chance of that.</source>
        <translation>Todos los bloques coinciden por completo, así que la F de Quade no está acotada; p es la probabilidad de que eso ocurra.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a finite number</source>
        <translation>&apos;%1&apos; no es un número finito</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number with the decimal mark &apos;%2&apos;</source>
        <translation>&apos;%1&apos; no es un número con el separador decimal &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could be %2 or %3; say which with --decimal point or --decimal comma</source>
        <translation>&apos;%1&apos; podría ser %2 o %3; indique cuál con --decimal point o --decimal comma</translation>
    </message>
    <message>
        <source>no row names the columns %1; is this a CSV file?</source>
        <translation>ninguna fila nombra las columnas %1; ¿es un archivo CSV?</translation>
    </message>
    <message>
        <source>two columns are named &apos;%1&apos;</source>
        <translation>dos columnas se llaman &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there is no column &apos;%1&apos;; --column chooses another of: %2</source>
        <translation>no existe la columna &apos;%1&apos;; --column elige otra de: %2</translation>
    </message>
    <message>
        <source>there is no column &apos;%1&apos; among: %2</source>
        <translation>no existe la columna &apos;%1&apos; entre: %2</translation>
    </message>
    <message>
        <source>a quotation mark in this row is never closed</source>
        <translation>en esta fila hay unas comillas sin cerrar</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the header has %2; a cell that holds &apos;%3&apos; needs quotes</source>
        <translation>esta fila tiene %1 celdas, pero el encabezado tiene %2; una celda que contenga &apos;%3&apos; necesita comillas</translation>
    </message>
    <message>
        <source>this row ends before the column &apos;%1&apos;</source>
        <translation>esta fila termina antes de la columna &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; count as different names</source>
        <translation>&apos;%1&apos; y &apos;%2&apos; cuentan como nombres distintos</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; is empty</source>
        <translation>la columna &apos;%1&apos; está vacía</translation>
    </message>
    <message>
        <source>this run has no value, and is left out</source>
        <translation>esta ejecución no tiene valor, y se omite</translation>
    </message>
    <message>
        <source>run %1 of &apos;%2&apos; on &apos;%3&apos; is already on line %4</source>
        <translation>la ejecución %1 de &apos;%2&apos; en &apos;%3&apos; ya está en la línea %4</translation>
    </message>
    <message>
        <source>there are more than %1 strategies</source>
        <translation>hay más de %1 estrategias</translation>
    </message>
    <message>
        <source>there are no values in the column &apos;%1&apos;</source>
        <translation>no hay valores en la columna &apos;%1&apos;</translation>
    </message>
    <message>
        <source>The values of both strategies are constant and equal, so there is nothing to test.</source>
        <translation>Los valores de ambas estrategias son constantes e iguales, así que no hay nada que contrastar.</translation>
    </message>
    <message>
        <source>Too few runs: one run of a strategy says nothing about its spread.</source>
        <translation>Muy pocas ejecuciones: una sola ejecución de una estrategia no dice nada de su dispersión.</translation>
    </message>
    <message>
        <source>The values of each strategy are constant, so Cohen&apos;s d is undefined.</source>
        <translation>Los valores de cada estrategia son constantes, así que la d de Cohen no está definida.</translation>
    </message>
    <message>
        <source>Too few runs: no exact test could find a difference.</source>
        <translation>Muy pocas ejecuciones: ninguna prueba exacta podría detectar una diferencia.</translation>
    </message>
    <message>
        <source>The two strategies have no block in common.</source>
        <translation>Las dos estrategias no tienen ningún bloque en común.</translation>
    </message>
    <message>
        <source>The two strategies are equal in every block, so there is nothing to test.</source>
        <translation>Las dos estrategias son iguales en todos los bloques, así que no hay nada que contrastar.</translation>
    </message>
    <message>
        <source>Too few runs: with under six blocks that differ, no exact test could find a difference.</source>
        <translation>Muy pocas ejecuciones: con menos de seis bloques que difieran, ninguna prueba exacta podría detectar una diferencia.</translation>
    </message>
    <message>
        <source>Too few runs: after Holm&apos;s correction for %1 pairs, no exact test could find a difference.</source>
        <translation>Muy pocas ejecuciones: tras la corrección de Holm para %1 pares, ninguna prueba exacta podría detectar una diferencia.</translation>
    </message>
    <message>
        <source>large</source>
        <translation>grande</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>mediano</translation>
    </message>
    <message>
        <source>small</source>
        <translation>pequeño</translation>
    </message>
    <message>
        <source>negligible</source>
        <translation>despreciable</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>No pair could be tested.</source>
        <translation>No se pudo contrastar ningún par.</translation>
    </message>
    <message>
        <source>No pair differs significantly, which does not show that the strategies are equally good.</source>
        <translation>Ningún par difiere significativamente, lo que no demuestra que las estrategias sean igual de buenas.</translation>
    </message>
    <message>
        <source>%1 is significantly better than %2.</source>
        <translation>%1 es significativamente mejor que %2.</translation>
    </message>
    <message>
        <source>No other difference is significant.</source>
        <translation>Ninguna otra diferencia es significativa.</translation>
    </message>
    <message>
        <source>Wilcoxon signed-rank tests with Holm&apos;s correction</source>
        <translation>Pruebas de rangos con signo de Wilcoxon con corrección de Holm</translation>
    </message>
    <message>
        <source>Wilcoxon rank-sum tests with Holm&apos;s correction</source>
        <translation>Pruebas de suma de rangos de Wilcoxon con corrección de Holm</translation>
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
        <translation>Efecto</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exacto</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>Whether the strategies differ at all</source>
        <translation>Si las estrategias difieren en algo</translation>
    </message>
    <message>
        <source>The strategies could not be compared.</source>
        <translation>No se pudieron comparar las estrategias.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Estadístico</translation>
    </message>
    <message>
        <source>df</source>
        <translation>gl</translation>
    </message>
    <message>
        <source>The strategies differ by more than chance explains (%1, %2).</source>
        <translation>Las estrategias difieren más de lo que explica el azar (%1, %2).</translation>
    </message>
    <message>
        <source>Chance could explain the differences (%1, %2).</source>
        <translation>El azar podría explicar las diferencias (%1, %2).</translation>
    </message>
    <message>
        <source>Values, where more is better</source>
        <translation>Valores, donde más es mejor</translation>
    </message>
    <message>
        <source>Values, where less is better</source>
        <translation>Valores, donde menos es mejor</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>DE</translation>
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
        <translation>La mejor mediana es %1, alcanzada por %2.</translation>
    </message>
    <message>
        <source>Mean ranks, where 1 is the smallest value</source>
        <translation>Rangos medios, donde 1 es el valor más pequeño</translation>
    </message>
    <message>
        <source>Mean rank</source>
        <translation>Rango medio</translation>
    </message>
    <message>
        <source>The best mean rank is %1, reached by %2 (blocks: %3).</source>
        <translation>El mejor rango medio es %1, alcanzado por %2 (bloques: %3).</translation>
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
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>class %1 → %2</source>
        <translation>clase %1 → %2</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>ahora %1</translation>
    </message>
    <message>
        <source>position %1 → %2</source>
        <translation>posición %1 → %2</translation>
    </message>
    <message>
        <source>moved to %1</source>
        <translation>se movió a %1</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>se movió</translation>
    </message>
    <message>
        <source>%1 reordered</source>
        <translation>%1 en otro orden</translation>
    </message>
    <message>
        <source>The same as the seed</source>
        <translation>Igual que la semilla</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>y %L1 más</translation>
    </message>
    <message>
        <source>a genome cannot declare entities</source>
        <translation>un genoma no puede declarar entidades</translation>
    </message>
    <message>
        <source>elements are nested deeper than the limit of %1</source>
        <translation>el anidamiento de los elementos supera el límite de %1</translation>
    </message>
    <message>
        <source>the genome&apos;s XML is damaged: %1</source>
        <translation>el XML del genoma está dañado: %1</translation>
    </message>
    <message>
        <source>the genome has more than the limit of %1 nodes or %2 links</source>
        <translation>el genoma supera el límite de %1 nodos o %2 enlaces</translation>
    </message>
    <message>
        <source>the genome has no output for ink or brightness</source>
        <translation>el genoma no tiene salida para ink ni para brightness</translation>
    </message>
    <message>
        <source>a node&apos;s type cannot be &apos;%1&apos;; it is one of: %2</source>
        <translation>el tipo de un nodo no puede ser &apos;%1&apos;; es uno de: %2</translation>
    </message>
    <message>
        <source>this node&apos;s label cannot be &apos;%1&apos;; it is one of: %2</source>
        <translation>la etiqueta de este nodo no puede ser &apos;%1&apos;; es una de: %2</translation>
    </message>
    <message>
        <source>this node&apos;s own bias is left out; only links from the input &apos;bias&apos; count</source>
        <translation>se omite el sesgo propio de este nodo; solo cuentan los enlaces desde la entrada &apos;bias&apos;</translation>
    </message>
    <message>
        <source>the function &apos;%1&apos; is unknown; a genome may use: %2</source>
        <translation>la función &apos;%1&apos; es desconocida; un genoma puede usar: %2</translation>
    </message>
    <message>
        <source>this node lacks its marking or its activation</source>
        <translation>a este nodo le falta su marking o su activation</translation>
    </message>
    <message>
        <source>an earlier node has the marking of this one</source>
        <translation>un nodo anterior tiene el mismo marking que este</translation>
    </message>
    <message>
        <source>the weight &apos;%1&apos; is not a finite number</source>
        <translation>el peso &apos;%1&apos; no es un número finito</translation>
    </message>
    <message>
        <source>this link has no weight</source>
        <translation>este enlace no tiene peso</translation>
    </message>
    <message>
        <source>an end of this link is no node of the genome</source>
        <translation>un extremo de este enlace no es un nodo del genoma</translation>
    </message>
    <message>
        <source>this link leads into an input</source>
        <translation>este enlace lleva a una entrada</translation>
    </message>
    <message>
        <source>this link closes a cycle, so it is left out</source>
        <translation>este enlace cierra un ciclo, así que se omite</translation>
    </message>
    <message>
        <source>there is no Picbreeder genome in it</source>
        <translation>no contiene ningún genoma de Picbreeder</translation>
    </message>
    <message>
        <source>there is no genome &apos;%1&apos;; the file has %2</source>
        <translation>no existe el genoma &apos;%1&apos;; el archivo tiene %2</translation>
    </message>
    <message>
        <source>this is the last of its %1 genomes; --level chooses another</source>
        <translation>este es el último de sus %1 genomas; --level elige otro</translation>
    </message>
    <message>
        <source>nothing was saved, because Picbreeder genomes are only read; choose a name that ends in .xmi</source>
        <translation>no se guardó nada, porque los genomas de Picbreeder solo se leen; elija un nombre que termine en .xmi</translation>
    </message>
    <message>
        <source>the zip cannot be read: %1</source>
        <translation>no se puede leer el zip: %1</translation>
    </message>
    <message>
        <source>the zip unpacks to more than the limit of %1 MiB</source>
        <translation>el zip descomprimido supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>the zip is damaged or cut off: it has no list of its files</source>
        <translation>el zip está dañado o truncado: no tiene la lista de sus archivos</translation>
    </message>
    <message>
        <source>the zip has more than the limit of %1 files</source>
        <translation>el zip supera el límite de %1 archivos</translation>
    </message>
    <message>
        <source>the zip holds no XML file, so it is no Picbreeder genome</source>
        <translation>el zip no contiene ningún archivo XML, así que no es un genoma de Picbreeder</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funciones</translation>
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
        <translation>Entrar en una pintura</translation>
    </message>
    <message>
        <source>Drag, Q E</source>
        <translation>Arrastrar, Q E</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Mirar alrededor</translation>
    </message>
    <message>
        <source>T, Backspace</source>
        <translation>T, Retroceso</translation>
    </message>
    <message>
        <source>Go through, go back</source>
        <translation>Atravesar, volver</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Apuntar</translation>
    </message>
    <message>
        <source>See what a piece can do</source>
        <translation>Ver qué permite una obra</translation>
    </message>
    <message>
        <source>Wheel, 1–9</source>
        <translation>Rueda, 1–9</translation>
    </message>
    <message>
        <source>Choose a slot</source>
        <translation>Elegir una casilla</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Empty a slot</source>
        <translation>Vaciar una casilla</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Hide this</source>
        <translation>Ocultar esto</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Recoger</translation>
    </message>
    <message>
        <source>Collect and apply</source>
        <translation>Recoger y aplicar</translation>
    </message>
    <message>
        <source>Walk in</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Back to room %1</source>
        <translation>Volver a la sala %1</translation>
    </message>
    <message>
        <source>See its offspring</source>
        <translation>Ver su descendencia</translation>
    </message>
    <message>
        <source>Copy to inventory</source>
        <translation>Copiar al inventario</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Deseleccionar</translation>
    </message>
    <message>
        <source>Breed in the next room</source>
        <translation>Criar en la próxima sala</translation>
    </message>
    <message>
        <source>Re-roll</source>
        <translation>Otra tirada</translation>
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
        <translation>Exponer la casilla %1</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Cross with slot %1</source>
        <translation>Cruzar con la casilla %1</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Keep as a file</source>
        <translation>Conservar como archivo</translation>
    </message>
    <message>
        <source>%1: F takes it in place of %2. G also applies it:</source>
        <translation>%1: F la toma en lugar de %2. G además la aplica:</translation>
    </message>
    <message>
        <source>%1: F collects it. G also applies it, like this:</source>
        <translation>%1: F la recoge. G además la aplica, así:</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Go Through Portal</source>
        <translation>Atravesar portal</translation>
    </message>
    <message>
        <source>Select Sculpture</source>
        <translation>Seleccionar escultura</translation>
    </message>
    <message>
        <source>Re-roll Sculpture</source>
        <translation>Otra tirada de la escultura</translation>
    </message>
    <message>
        <source>Copy to Inventory</source>
        <translation>Copiar al inventario</translation>
    </message>
    <message>
        <source>Put Up</source>
        <translation>Exponer</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Cruzar</translation>
    </message>
    <message>
        <source>Drop Painting</source>
        <translation>Soltar pintura</translation>
    </message>
    <message>
        <source>Drop Sculpture</source>
        <translation>Soltar escultura</translation>
    </message>
    <message>
        <source>Collect Function</source>
        <translation>Recoger función</translation>
    </message>
    <message>
        <source>Apply Function</source>
        <translation>Aplicar función</translation>
    </message>
    <message>
        <source>Drop Function</source>
        <translation>Soltar función</translation>
    </message>
    <message>
        <source>Set Mutation Strength</source>
        <translation>Ajustar fuerza de mutación</translation>
    </message>
    <message>
        <source>The document is no longer a walk.</source>
        <translation>El documento ya no es un paseo.</translation>
    </message>
    <message>
        <source>This walk has reached the limit of %1 actions.</source>
        <translation>Este paseo alcanzó el límite de %1 acciones.</translation>
    </message>
    <message>
        <source>Model, to edit and explore (*.xmi)</source>
        <translation>Modelo, para editar y explorar (*.xmi)</translation>
    </message>
    <message>
        <source>Keep as a File</source>
        <translation>Conservar como archivo</translation>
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
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identidad</translation>
    </message>
    <message>
        <source>Tanh</source>
        <translation>Tanh</translation>
    </message>
    <message>
        <source>Square wave</source>
        <translation>Onda cuadrada</translation>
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
        <translation>Diente de sierra</translation>
    </message>
    <message>
        <source>Absolute value</source>
        <translation>Valor absoluto</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Coseno</translation>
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
        <translation>este no es el lenguaje de arte incluido con Modelgrove: le falta &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Distance scale</source>
        <translation>Escala de distancia</translation>
    </message>
    <message>
        <source>What the distance from the centre is multiplied by.</source>
        <translation>Por cuánto se multiplica la distancia al centro.</translation>
    </message>
    <message>
        <source>Voxels across</source>
        <translation>Vóxeles de ancho</translation>
    </message>
    <message>
        <source>Voxels up</source>
        <translation>Vóxeles de alto</translation>
    </message>
    <message>
        <source>Voxels deep</source>
        <translation>Vóxeles de fondo</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>A voxel is there if its presence is above this.</source>
        <translation>Un vóxel existe si su presencia supera este valor.</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>the sculpture has no voxel at this threshold; try a lower one</source>
        <translation>la escultura no tiene vóxeles con este umbral; pruebe uno más bajo</translation>
    </message>
    <message>
        <source>there is not enough memory for the picture</source>
        <translation>no hay memoria suficiente para la imagen</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Muestras</translation>
    </message>
    <message>
        <source>Each way, for each pixel. More give smoother edges.</source>
        <translation>En cada dirección, por píxel. Con más, los bordes son más suaves.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>The painting at any size. A wider picture shows more of it.</source>
        <translation>La pintura a cualquier tamaño. Una imagen más ancha muestra más de ella.</translation>
    </message>
    <message>
        <source>The sculpture on a dark ground.</source>
        <translation>La escultura sobre un fondo oscuro.</translation>
    </message>
    <message>
        <source>Longest side</source>
        <translation>Lado más largo</translation>
    </message>
    <message>
        <source>In metres</source>
        <translation>En metros</translation>
    </message>
    <message>
        <source>glTF, binary</source>
        <translation>glTF, binario</translation>
    </message>
    <message>
        <source>A coloured mesh for game engines and 3D editors.</source>
        <translation>Una malla con color para motores de juego y editores 3D.</translation>
    </message>
    <message>
        <source>glTF, text</source>
        <translation>glTF, texto</translation>
    </message>
    <message>
        <source>The same mesh as JSON.</source>
        <translation>La misma malla como JSON.</translation>
    </message>
    <message>
        <source>STL</source>
        <translation>STL</translation>
    </message>
    <message>
        <source>The shape without colours, for 3D printing.</source>
        <translation>La forma sin colores, para impresión 3D.</translation>
    </message>
    <message>
        <source>In millimetres</source>
        <translation>En milímetros</translation>
    </message>
    <message>
        <source>Colourfulness</source>
        <translation>Colorido</translation>
    </message>
    <message>
        <source>Strong colours in place of grey.</source>
        <translation>Colores intensos en lugar de gris.</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>Its left mirrors its right, and it is not blank.</source>
        <translation>Su lado izquierdo refleja el derecho, y no está en blanco.</translation>
    </message>
    <message>
        <source>What new neurons draw on: the seven of the gallery, the smooth ones of Picbreeder, or all.</source>
        <translation>Qué funciones usan las neuronas nuevas: las siete de la galería, las suaves de Picbreeder o todas.</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Tono</translation>
    </message>
    <message>
        <source>The hue that covers most of it.</source>
        <translation>El tono que cubre la mayor parte.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Cian</translation>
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
        <translation>Hasta qué punto su lado izquierdo refleja el derecho.</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detalle</translation>
    </message>
    <message>
        <source>How much it changes from place to place.</source>
        <translation>Cuánto cambia de un lugar a otro.</translation>
    </message>
    <message>
        <source>Network size</source>
        <translation>Tamaño de la red</translation>
    </message>
    <message>
        <source>Its nodes and links together.</source>
        <translation>Sus nodos y enlaces en total.</translation>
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
        <translation>Una red sin neuronas ocultas, mutada varias veces.</translation>
    </message>
    <message>
        <source>Mutations</source>
        <translation>Mutaciones</translation>
    </message>
    <message>
        <source>More give a larger network and richer art.</source>
        <translation>Con más, la red es mayor y el arte más rico.</translation>
    </message>
    <message>
        <source>%1 × %2 × %3</source>
        <translation>%1 × %2 × %3</translation>
    </message>
    <message>
        <source>Voxels</source>
        <translation>Vóxeles</translation>
    </message>
    <message>
        <source>A smooth surface in place of blocks</source>
        <translation>Una superficie suave en lugar de bloques</translation>
    </message>
    <message>
        <source>A higher threshold carves more away</source>
        <translation>Un umbral más alto talla más</translation>
    </message>
    <message>
        <source>Change Carving</source>
        <translation>Cambiar tallado</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Explore breeds variants of this piece, and Diagram shows its network.</source>
        <translation>Explorar cría variantes de esta obra, y Diagrama muestra su red.</translation>
    </message>
    <message>
        <source>Go &amp;Through</source>
        <translation>A&amp;travesar</translation>
    </message>
    <message>
        <source>Go &amp;Back a Room</source>
        <translation>&amp;Volver a la sala anterior</translation>
    </message>
    <message>
        <source>&amp;Select Sculpture</source>
        <translation>&amp;Seleccionar escultura</translation>
    </message>
    <message>
        <source>&amp;Re-roll Sculpture</source>
        <translation>&amp;Otra tirada de la escultura</translation>
    </message>
    <message>
        <source>&amp;Copy to Inventory</source>
        <translation>&amp;Copiar al inventario</translation>
    </message>
    <message>
        <source>&amp;Put Up from Inventory</source>
        <translation>&amp;Exponer desde el inventario</translation>
    </message>
    <message>
        <source>Cross with &amp;Inventory</source>
        <translation>Cruzar con el &amp;inventario</translation>
    </message>
    <message>
        <source>&amp;Keep as a File…</source>
        <translation>Co&amp;nservar como archivo…</translation>
    </message>
    <message>
        <source>Collect &amp;Function</source>
        <translation>Recoger &amp;función</translation>
    </message>
    <message>
        <source>Collect and &amp;Apply Function</source>
        <translation>Recoger y &amp;aplicar función</translation>
    </message>
    <message>
        <source>Repla&amp;y</source>
        <translation>&amp;Repetición</translation>
    </message>
    <message>
        <source>Watch this walk from its first room</source>
        <translation>Ver este paseo desde su primera sala</translation>
    </message>
    <message>
        <source>S&amp;how Controls</source>
        <translation>&amp;Mostrar controles</translation>
    </message>
    <message>
        <source>Mutation strength</source>
        <translation>Fuerza de mutación</translation>
    </message>
    <message>
        <source>How much the art of the next rooms differs from its parents</source>
        <translation>Cuánto difiere de sus padres el arte de las próximas salas</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>Mutación</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Sala %1</translation>
    </message>
    <message>
        <source>Replaying. Press Replay again to return to the end.</source>
        <translation>Repitiendo. Presione Repetición otra vez para volver al final.</translation>
    </message>
    <message>
        <source>The next room gets four offspring of the selected sculpture.</source>
        <translation>La próxima sala recibe cuatro descendientes de la escultura seleccionada.</translation>
    </message>
    <message>
        <source>Walk into the painting that you like best, to see its offspring.</source>
        <translation>Entre en la pintura que más le guste para ver su descendencia.</translation>
    </message>
    <message>
        <source>&amp;Gallery</source>
        <translation>&amp;Galería</translation>
    </message>
    <message>
        <source>Point at a painting or a sculpture first.</source>
        <translation>Apunte primero a una pintura o una escultura.</translation>
    </message>
    <message>
        <source>Only paintings are portals.</source>
        <translation>Solo las pinturas son portales.</translation>
    </message>
    <message>
        <source>Point at a sculpture first.</source>
        <translation>Apunte primero a una escultura.</translation>
    </message>
    <message>
        <source>The inventory is full. Right-click a slot to empty it.</source>
        <translation>El inventario está lleno. Haga clic derecho en una casilla para vaciarla.</translation>
    </message>
    <message>
        <source>The chosen slot of the inventory is empty.</source>
        <translation>La casilla elegida del inventario está vacía.</translation>
    </message>
    <message>
        <source>That slot is empty.</source>
        <translation>Esa casilla está vacía.</translation>
    </message>
    <message>
        <source>Choose the function that it is to replace.</source>
        <translation>Elija la función a la que debe reemplazar.</translation>
    </message>
    <message>
        <source>This room has no function to collect.</source>
        <translation>Esta sala no tiene ninguna función que recoger.</translation>
    </message>
    <message>
        <source>You must keep one function.</source>
        <translation>Debe conservar una función.</translation>
    </message>
    <message>
        <source>The strength runs from 0 to 100.</source>
        <translation>La fuerza va de 0 a 100.</translation>
    </message>
    <message>
        <source>This walk was made by version %1 of the gallery&apos;s rules, and this program has version %2.</source>
        <translation>Este paseo se hizo con la versión %1 de las reglas de la galería, y este programa tiene la versión %2.</translation>
    </message>
    <message>
        <source>This walk has more than the limit of %1 actions.</source>
        <translation>Este paseo supera el límite de %1 acciones.</translation>
    </message>
    <message>
        <source>A wall covers a weak point</source>
        <translation>Un muro tapa un punto débil</translation>
    </message>
    <message>
        <source>A hull covers a weak point</source>
        <translation>Un casco tapa un punto débil</translation>
    </message>
    <message>
        <source>A wall blocks the way round</source>
        <translation>Un muro impide dar la vuelta</translation>
    </message>
    <message>
        <source>A link hardly passes damage on</source>
        <translation>Un enlace apenas transmite el daño</translation>
    </message>
    <message>
        <source>Spikes lie where players stand</source>
        <translation>Hay púas donde se sitúan los jugadores</translation>
    </message>
    <message>
        <source>A weapon cannot hit</source>
        <translation>Un arma no puede acertar</translation>
    </message>
    <message>
        <source>A tower is far too strong</source>
        <translation>Una torre es demasiado fuerte</translation>
    </message>
    <message>
        <source>A shield hardly ever drops</source>
        <translation>Un escudo casi nunca cae</translation>
    </message>
    <message>
        <source>Shots that meet a wall are deadly</source>
        <translation>Los disparos que dan en un muro son mortales</translation>
    </message>
    <message>
        <source>the simulator &apos;duel&apos; needs a %1 of its own language here</source>
        <translation>el simulador &apos;duel&apos; necesita aquí un objeto %1 de su propio lenguaje</translation>
    </message>
    <message>
        <source>Player&apos;s start</source>
        <translation>Inicio del jugador</translation>
    </message>
    <message>
        <source>Which weak point the player attacks first, from the first to the last.</source>
        <translation>Qué punto débil ataca primero el jugador, del primero al último.</translation>
    </message>
    <message>
        <source>the metamodel lacks &apos;%1&apos;</source>
        <translation>al metamodelo le falta &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatorio</translation>
    </message>
    <message>
        <source>Up to five effects of any kind, and a sound.</source>
        <translation>Hasta cinco efectos de cualquier tipo, y un sonido.</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Recogida</translation>
    </message>
    <message>
        <source>A chime and sparkles.</source>
        <translation>Un tintineo y destellos.</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>A flash, a fireball, smoke, debris and a shaking camera.</source>
        <translation>Un destello, una bola de fuego, humo, escombros y una cámara que tiembla.</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>A stretch and a rising tone, perhaps with dust.</source>
        <translation>Un estiramiento y un tono ascendente, quizá con polvo.</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Impacto</translation>
    </message>
    <message>
        <source>A squash, a flush of colour, a puff and a thud.</source>
        <translation>Un aplastamiento, un golpe de color, una nube y un ruido sordo.</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Disparo</translation>
    </message>
    <message>
        <source>A muzzle flash, recoil, sparks and a laser&apos;s sound.</source>
        <translation>Un fogonazo, retroceso, chispas y un sonido de láser.</translation>
    </message>
    <message>
        <source>Projectile move</source>
        <translation>Proyectil en vuelo</translation>
    </message>
    <message>
        <source>A trail, which tumbles at high intensity.</source>
        <translation>Una estela, que da vueltas si la intensidad es alta.</translation>
    </message>
    <message>
        <source>Player move</source>
        <translation>Jugador en marcha</translation>
    </message>
    <message>
        <source>A trail of fading copies.</source>
        <translation>Una estela de copias que se desvanecen.</translation>
    </message>
    <message>
        <source>its references have version %1, and only 1 is known, which Unity writes up to 2021.1</source>
        <translation>sus referencias tienen la versión %1, y solo se conoce la 1, que Unity escribe hasta 2021.1</translation>
    </message>
    <message>
        <source>it has none of TriggerList, EffectsToExecute and effects, so it is no Squeezer file</source>
        <translation>no tiene TriggerList, EffectsToExecute ni effects, así que no es un archivo de Squeezer</translation>
    </message>
    <message>
        <source>no list refers to the entry %1, so it is left out</source>
        <translation>ninguna lista hace referencia a la entrada %1, así que se omite</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list of references such as {&quot;id&quot;: 0}</source>
        <translation>&apos;%1&apos; debe ser una lista de referencias como {&quot;id&quot;: 0}</translation>
    </message>
    <message>
        <source>&apos;%1&apos; refers to %2, but the references have no entry %3 with a class</source>
        <translation>&apos;%1&apos; hace referencia a %2, pero las referencias no tienen una entrada %3 con una clase</translation>
    </message>
    <message>
        <source>the entry %1 contains itself</source>
        <translation>la entrada %1 se contiene a sí misma</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list</source>
        <translation>&apos;%1&apos; debe ser una lista</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list of groups</source>
        <translation>&apos;%1&apos; debe ser una lista de grupos</translation>
    </message>
    <message>
        <source>effects may be nested %1 deep at most</source>
        <translation>los efectos pueden anidarse %1 niveles como máximo</translation>
    </message>
    <message>
        <source>a file may have %L1 triggers, groups and effects at most</source>
        <translation>un archivo puede tener como máximo %L1 disparadores, grupos y efectos</translation>
    </message>
    <message>
        <source>the value of &apos;%1&apos; is not of the type that this field has in a %2</source>
        <translation>el valor de &apos;%1&apos; no es del tipo que tiene este campo en %2</translation>
    </message>
    <message>
        <source>a Squeezer file may have %1 MiB at most</source>
        <translation>un archivo de Squeezer puede tener como máximo %1 MiB</translation>
    </message>
    <message>
        <source>a Squeezer file holds one description, group or recipe</source>
        <translation>un archivo de Squeezer contiene una sola descripción, grupo o receta</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>esto no es JSON válido: %1</translation>
    </message>
    <message>
        <source>a Squeezer file is a JSON object, and this is a list</source>
        <translation>un archivo de Squeezer es un objeto JSON, y esto es una lista</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Al ocurrir %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Rotar</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Screen flash</source>
        <translation>Destello de pantalla</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>Escala de tiempo</translation>
    </message>
    <message>
        <source>Clip modulation</source>
        <translation>Modulación de clip</translation>
    </message>
    <message>
        <source>Property tween</source>
        <translation>Tween de propiedad</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Sacudida</translation>
    </message>
    <message>
        <source>Camera shake</source>
        <translation>Sacudida de cámara</translation>
    </message>
    <message>
        <source>Wobble</source>
        <translation>Temblor</translation>
    </message>
    <message>
        <source>Wiggle</source>
        <translation>Balanceo</translation>
    </message>
    <message>
        <source>Squash, stretch</source>
        <translation>Aplastar, estirar</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>Parpadeo</translation>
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
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Looper</source>
        <translation>Repetidor</translation>
    </message>
    <message>
        <source>Puff</source>
        <translation>Nube</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Dispersar</translation>
    </message>
    <message>
        <source>Shatter</source>
        <translation>Fragmentar</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Destello</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Estela</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Ragdoll</source>
        <translation>Ragdoll</translation>
    </message>
    <message>
        <source>Face direction</source>
        <translation>Orientar</translation>
    </message>
    <message>
        <source>Audio clip</source>
        <translation>Clip de audio</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Destruir</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>Desactivar</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>Activar</translation>
    </message>
    <message>
        <source>Raise event</source>
        <translation>Lanzar evento</translation>
    </message>
    <message>
        <source>Unity event</source>
        <translation>Evento de Unity</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Retardo</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Uno de</translation>
    </message>
    <message>
        <source>Wait for above</source>
        <translation>Esperar a los anteriores</translation>
    </message>
    <message>
        <source>Unknown effect</source>
        <translation>Efecto desconocido</translation>
    </message>
    <message>
        <source>Spawn count</source>
        <translation>Objetos creados</translation>
    </message>
    <message>
        <source>How many objects are made.</source>
        <translation>Cuántos objetos se crean.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>When the last effect ends.</source>
        <translation>Cuándo termina el último efecto.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>How far the camera is jolted, with a quarter of what jolts objects.</source>
        <translation>Cuánto se sacude la cámara, más un cuarto de lo que se sacuden los objetos.</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>The area of white that gives as much light as all that appears.</source>
        <translation>El área de blanco que da tanta luz como todo lo que aparece.</translation>
    </message>
    <message>
        <source>m²</source>
        <translation>m²</translation>
    </message>
    <message>
        <source>Loudness</source>
        <translation>Sonoridad</translation>
    </message>
    <message>
        <source>The energy of the sounds before limiting, against a second at full scale.</source>
        <translation>La energía de los sonidos antes del limitador, frente a un segundo a escala completa.</translation>
    </message>
    <message>
        <source>dB</source>
        <translation>dB</translation>
    </message>
    <message>
        <source>an effect or a trigger has no class that Squeezer could know</source>
        <translation>un efecto o un disparador no tiene una clase que Squeezer pueda conocer</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Disparador</translation>
    </message>
    <message>
        <source>The number of the one trigger to evolve, from 1; 0 for all at once.</source>
        <translation>El número del único disparador que evoluciona, desde 1; 0 para todos a la vez.</translation>
    </message>
    <message>
        <source>Values that change</source>
        <translation>Valores que cambian</translation>
    </message>
    <message>
        <source>few: a few take a large step, which is easy to follow. all: half of them take a small one, as in Squeezer.</source>
        <translation>few: unos pocos dan un paso grande, fácil de seguir. all: la mitad da un paso pequeño, como en Squeezer.</translation>
    </message>
    <message>
        <source>there is no trigger %1; the model has %2</source>
        <translation>no existe el disparador %1; el modelo tiene %2</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensidad</translation>
    </message>
    <message>
        <source>How large, long and loud it is.</source>
        <translation>Su tamaño, su duración y su volumen.</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Variedad</translation>
    </message>
    <message>
        <source>How far a first mutation takes it from the recipe.</source>
        <translation>Cuánto lo aleja de la receta una primera mutación.</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>The game in which the triggers fire. The timer fires each of them once, whatever its kind.</source>
        <translation>El juego en el que se activan los disparadores. El temporizador activa cada uno una vez, sea del tipo que sea.</translation>
    </message>
    <message>
        <source>2D</source>
        <translation>2D</translation>
    </message>
    <message>
        <source>Play the scene in two dimensions.</source>
        <translation>Reproducir la escena en dos dimensiones.</translation>
    </message>
    <message>
        <source>Less flashing</source>
        <translation>Menos destellos</translation>
    </message>
    <message>
        <source>Nothing blinks, flashes are faint and the camera shakes less. The model stays as it is.</source>
        <translation>Nada parpadea, los destellos son tenues y la cámara tiembla menos. El modelo queda como está.</translation>
    </message>
    <message>
        <source>Only trigger</source>
        <translation>Solo el disparador</translation>
    </message>
    <message>
        <source>The number of the one trigger to play, from 1; 0 for all.</source>
        <translation>El número del único disparador que se reproduce, desde 1; 0 para todos.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Mutate</source>
        <translation>Mutar</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>Regenerar</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generar</translation>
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
        <translation>&amp;Mutar este efecto</translation>
    </message>
    <message>
        <source>Re&amp;generate This Effect</source>
        <translation>Re&amp;generar este efecto</translation>
    </message>
    <message>
        <source>Mutate with All &amp;Below</source>
        <translation>Mutar con &amp;todo lo que contiene</translation>
    </message>
    <message>
        <source>Regenerate with All Belo&amp;w</source>
        <translation>&amp;Regenerar con todo lo que contiene</translation>
    </message>
    <message>
        <source>Re&amp;generate the Group</source>
        <translation>Re&amp;generar el grupo</translation>
    </message>
    <message>
        <source>&amp;Locked</source>
        <translation>&amp;Bloqueado</translation>
    </message>
    <message>
        <source>D&amp;isabled</source>
        <translation>&amp;Desactivado</translation>
    </message>
    <message>
        <source>Add &amp;Effect</source>
        <translation>Añadir &amp;efecto</translation>
    </message>
    <message>
        <source>Add &amp;Follow-Up</source>
        <translation>Añadir &amp;continuación</translation>
    </message>
    <message>
        <source>Add Effect on &amp;Offspring</source>
        <translation>Añadir efecto a la de&amp;scendencia</translation>
    </message>
    <message>
        <source>Add &amp;Trigger</source>
        <translation>Añadir dis&amp;parador</translation>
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
        <translation>Efectos</translation>
    </message>
    <message>
        <source>Locked: it stays as it is</source>
        <translation>Bloqueado: queda como está</translation>
    </message>
    <message>
        <source>Click to keep it as it is</source>
        <translation>Haga clic para dejarlo como está</translation>
    </message>
    <message>
        <source>on its offspring</source>
        <translation>en su descendencia</translation>
    </message>
    <message>
        <source>afterwards</source>
        <translation>después</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>Breakout</translation>
    </message>
    <message>
        <source>Move the paddle with the mouse or the arrow keys</source>
        <translation>Mueva la pala con el ratón o las flechas</translation>
    </message>
    <message>
        <source>Blocks: %L1</source>
        <translation>Bloques: %L1</translation>
    </message>
    <message>
        <source>Effe&amp;cts</source>
        <translation>Efe&amp;ctos</translation>
    </message>
    <message>
        <source>Add an effect or a trigger</source>
        <translation>Añadir un efecto o un disparador</translation>
    </message>
    <message>
        <source>Change the selection and all below it a little</source>
        <translation>Cambiar un poco la selección y todo lo que contiene</translation>
    </message>
    <message>
        <source>Draw the selection and all below it afresh</source>
        <translation>Generar de nuevo la selección y todo lo que contiene</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Generador</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Play Breakout</source>
        <translation>Jugar a Breakout</translation>
    </message>
    <message>
        <source>Try the effects in a game that you play yourself</source>
        <translation>Probar los efectos en un juego que usted controla</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>The clipboard holds no effects that were copied in this view or from a Squeezer file.</source>
        <translation>El portapapeles no contiene efectos copiados en esta vista o de un archivo de Squeezer.</translation>
    </message>
    <message>
        <source>Name for the selected effects</source>
        <translation>Nombre para los efectos seleccionados</translation>
    </message>
    <message>
        <source>Saved effects</source>
        <translation>Efectos guardados</translation>
    </message>
    <message>
        <source>The files in %1</source>
        <translation>Los archivos de %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Put the selected effects or group into the library</source>
        <translation>Poner en la biblioteca los efectos o el grupo seleccionados</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Insertar</translation>
    </message>
    <message>
        <source>Add a copy after the selected effect, or to the selected group</source>
        <translation>Añadir una copia tras el efecto seleccionado, o al grupo seleccionado</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Take it out of the library</source>
        <translation>Quitar de la biblioteca</translation>
    </message>
    <message>
        <source>Insert from the Library</source>
        <translation>Insertar desde la biblioteca</translation>
    </message>
    <message>
        <source>%1 cannot be removed.</source>
        <translation>No se puede quitar %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no longer in the library.</source>
        <translation>&apos;%1&apos; ya no está en la biblioteca.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>Cambiar color</translation>
    </message>
    <message>
        <source>Replace the selected group&apos;s effects, except the locked ones</source>
        <translation>Reemplazar los efectos del grupo seleccionado, salvo los bloqueados</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>There is nothing to suggest here. Widen the focus, or unlock some cells.</source>
        <translation>Aquí no hay nada que sugerir. Amplíe el foco o desbloquee algunas celdas.</translation>
    </message>
    <message>
        <source>Your level: %L1%</source>
        <translation>Su nivel: %L1 %</translation>
    </message>
    <message>
        <source>The suggestion: %L1%</source>
        <translation>La sugerencia: %L1 %</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>Convergencia</translation>
    </message>
    <message>
        <source>Innovation</source>
        <translation>Innovación</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>Pautas</translation>
    </message>
    <message>
        <source>The idea that is closest to your level</source>
        <translation>La idea más cercana a su nivel</translation>
    </message>
    <message>
        <source>The idea that is least like your level</source>
        <translation>La idea menos parecida a su nivel</translation>
    </message>
    <message>
        <source>The idea that follows the guidelines best</source>
        <translation>La idea que mejor sigue las pautas</translation>
    </message>
    <message>
        <source>Suggestion %L1</source>
        <translation>Sugerencia %L1</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Ítem</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Puerta</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstáculo</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera de mano</translation>
    </message>
    <message>
        <source>Stairs up</source>
        <translation>Escalera de subida</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation>Escalera de bajada</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>Foso</translation>
    </message>
    <message>
        <source>Teleporter</source>
        <translation>Teletransportador</translation>
    </message>
    <message>
        <source>Proposed entry</source>
        <translation>Entrada propuesta</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Proposed exit</source>
        <translation>Salida propuesta</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Target of %1</source>
        <translation>Destino de %1</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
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
        <translation>La celda en %1 está bloqueada.</translation>
    </message>
    <message>
        <source>“%1” is on the cell at %2. Move it with the Objects tool.</source>
        <translation>“%1” está en la celda en %2. Use la herramienta Objetos para cambiar su lugar.</translation>
    </message>
    <message>
        <source>“%1” needs the cell at %2 as it is.</source>
        <translation>“%1” necesita la celda en %2 tal como está.</translation>
    </message>
    <message>
        <source>the file is empty; a level has rows of # for wall, . for floor, S and E</source>
        <translation>el archivo está vacío; un nivel tiene filas de # para muro, . para suelo, S y E</translation>
    </message>
    <message>
        <source>column %1 has the character &apos;%2&apos;; a level has only # for wall, . for floor, S for the entry and E for the exit</source>
        <translation>la columna %1 tiene el carácter &apos;%2&apos;; un nivel solo tiene # para muro, . para suelo, S para la entrada y E para la salida</translation>
    </message>
    <message>
        <source>the file is cut off, or its rows are ragged: row %1 has a length of %2, and the others of %3</source>
        <translation>el archivo está truncado, o sus filas son desiguales: la fila %1 tiene una longitud de %2, y las demás de %3</translation>
    </message>
    <message>
        <source>the rows are ragged: row %1 has a length of %2, and the others of %3</source>
        <translation>las filas son desiguales: la fila %1 tiene una longitud de %2, y las demás de %3</translation>
    </message>
    <message>
        <source>the level has more than the limit of %1 cells</source>
        <translation>el nivel supera el límite de %1 celdas</translation>
    </message>
    <message>
        <source>there is more than one %1; all but the first count as floor</source>
        <translation>hay más de una %1; todas salvo la primera cuentan como suelo</translation>
    </message>
    <message numerus="yes">
        <source>an ASCII level cannot carry the %n object(s)</source>
        <translation>
            <numerusform>un nivel ASCII no puede guardar %n objeto</numerusform>
            <numerusform>un nivel ASCII no puede guardar los %n objetos</numerusform>
        </translation>
    </message>
    <message>
        <source>an ASCII level cannot carry elevations</source>
        <translation>un nivel ASCII no puede guardar elevaciones</translation>
    </message>
    <message>
        <source>this is a dungeon of Legend of Grimrock 1, which draws its levels with mapDesc; only those of Grimrock 2 can be opened</source>
        <translation>esta es una mazmorra de Legend of Grimrock 1, que dibuja sus niveles con mapDesc; solo se pueden abrir las de Grimrock 2</translation>
    </message>
    <message>
        <source>there is no newMap, so this is not a dungeon of Legend of Grimrock 2, or it is cut off</source>
        <translation>no hay ningún newMap, así que esto no es una mazmorra de Legend of Grimrock 2, o está truncada</translation>
    </message>
    <message>
        <source>the file is cut off: its last level has no tiles</source>
        <translation>el archivo está truncado: su último nivel no tiene tiles</translation>
    </message>
    <message>
        <source>the width and height must be whole numbers that make from 1 to %1 cells</source>
        <translation>el ancho y el alto deben ser números enteros que den de 1 a %1 celdas</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; has &apos;%2&apos; in place of a whole number</source>
        <translation>la capa &apos;%1&apos; tiene &apos;%2&apos; en lugar de un número entero</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; has %2 numbers, but needs %3 rows of %4</source>
        <translation>la capa &apos;%1&apos; tiene %2 números, pero necesita %3 filas de %4</translation>
    </message>
    <message>
        <source>this level has no layer &apos;tiles&apos;</source>
        <translation>este nivel no tiene la capa &apos;tiles&apos;</translation>
    </message>
    <message>
        <source>the list of tiles may hold only names in quotes</source>
        <translation>la lista de tiles solo puede contener nombres entre comillas</translation>
    </message>
    <message numerus="yes">
        <source>there is no tile %1; the level lists %n tile(s), counted from 1</source>
        <translation>
            <numerusform>no existe el tile %1; el nivel indica %n tile, contando desde 1</numerusform>
            <numerusform>no existe el tile %1; el nivel indica %n tiles, contando desde 1</numerusform>
        </translation>
    </message>
    <message>
        <source>the file is cut off: the string that starts here never ends</source>
        <translation>el archivo está truncado: la cadena que empieza aquí no termina</translation>
    </message>
    <message>
        <source>the file is cut off: the string or comment that starts here never ends</source>
        <translation>el archivo está truncado: la cadena o el comentario que empieza aquí no termina</translation>
    </message>
    <message>
        <source>the file is cut off in the middle of a statement</source>
        <translation>el archivo está truncado a mitad de una instrucción</translation>
    </message>
    <message>
        <source>brackets are nested deeper than the limit of %1</source>
        <translation>el anidamiento de los paréntesis supera el límite de %1</translation>
    </message>
    <message>
        <source>the file is cut off: the bracket that opens in line %1 is never closed</source>
        <translation>el archivo está truncado: el paréntesis que se abre en la línea %1 no se cierra</translation>
    </message>
    <message>
        <source>this bracket does not match the one that opens in line %1</source>
        <translation>este paréntesis no corresponde al que se abre en la línea %1</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 values</source>
        <translation>el archivo supera el límite de %1 valores</translation>
    </message>
    <message>
        <source>this object&apos;s place is not given in plain numbers, so its cell is not kept free</source>
        <translation>la posición de este objeto no se da con números simples, así que su celda no se mantiene libre</translation>
    </message>
    <message numerus="yes">
        <source>there is no level %1; the dungeon has %n level(s)</source>
        <translation>
            <numerusform>no existe el nivel %1; la mazmorra tiene %n nivel</numerusform>
            <numerusform>no existe el nivel %1; la mazmorra tiene %n niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>level %1 of %2, with these tiles as solid: %3; the options level, solid and open change that</source>
        <translation>nivel %1 de %2, con estos tiles como sólidos: %3; las opciones level, solid y open lo cambian</translation>
    </message>
    <message>
        <source>nothing was saved, because all tiles are solid, or none is</source>
        <translation>no se guardó nada, porque todos los tiles son sólidos, o ninguno lo es</translation>
    </message>
    <message>
        <source>the level is larger than 32 x 32 cells, the only size that Grimrock&apos;s editor makes</source>
        <translation>el nivel supera las 32 x 32 celdas, el único tamaño que crea el editor de Grimrock</translation>
    </message>
    <message>
        <source>the level is filled up with wall to 32 x 32 cells, the only size that Grimrock&apos;s editor makes</source>
        <translation>el nivel se completa con muro hasta 32 x 32 celdas, el único tamaño que crea el editor de Grimrock</translation>
    </message>
    <message numerus="yes">
        <source>a new dungeon gets only the ends, not the %n object(s); patch the original file to keep them</source>
        <translation>
            <numerusform>una mazmorra nueva solo recibe la entrada y la salida, y omite %n objeto; aplique los cambios al archivo original para conservarlo</numerusform>
            <numerusform>una mazmorra nueva solo recibe la entrada y la salida, y omite los %n objetos; aplique los cambios al archivo original para conservarlos</numerusform>
        </translation>
    </message>
    <message>
        <source>only tiles are written, so objects that were added, moved or removed stay as the file has them</source>
        <translation>solo se escriben los tiles, así que los objetos añadidos, movidos o quitados quedan como están en el archivo</translation>
    </message>
    <message>
        <source>only tiles are written, so the elevations stay as the file has them</source>
        <translation>solo se escriben los tiles, así que las elevaciones quedan como están en el archivo</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) now stand in a wall</source>
        <translation>
            <numerusform>%n objeto está ahora dentro de un muro</numerusform>
            <numerusform>%n objetos están ahora dentro de un muro</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing was saved, because the level has %1 x %2 cells, and this file has %3 x %4</source>
        <translation>no se guardó nada, porque el nivel tiene %1 x %2 celdas, y este archivo tiene %3 x %4</translation>
    </message>
    <message>
        <source>the rows of the layer &apos;%4&apos; are ragged: row %1 has %2 numbers, and the width is %3</source>
        <translation>las filas de la capa &apos;%4&apos; son desiguales: la fila %1 tiene %2 números, y el ancho es %3</translation>
    </message>
    <message>
        <source>this file is damaged</source>
        <translation>este archivo está dañado</translation>
    </message>
    <message>
        <source>%1; it is left as it is, so locks, ends and solid tiles are neither read nor kept</source>
        <translation>%1; se deja como está, así que los bloqueos, la entrada, la salida y los tiles sólidos no se leen ni se guardan</translation>
    </message>
    <message>
        <source>this is neither XML nor a JSON object, so it is not one of Tiled&apos;s files</source>
        <translation>esto no es XML ni un objeto JSON, así que no es un archivo de Tiled</translation>
    </message>
    <message>
        <source>layers are nested deeper than the limit of %1</source>
        <translation>el anidamiento de las capas supera el límite de %1</translation>
    </message>
    <message>
        <source>the file is cut off: the JSON ends before its last bracket</source>
        <translation>el archivo está truncado: el JSON termina antes de su última llave</translation>
    </message>
    <message>
        <source>this is not well-formed JSON: %1</source>
        <translation>esto no es JSON bien formado: %1</translation>
    </message>
    <message>
        <source>a new map has one tile for walls and one for floor; patch the original file to keep its art</source>
        <translation>un mapa nuevo tiene un tile para los muros y otro para el suelo; aplique los cambios al archivo original para conservar sus gráficos</translation>
    </message>
    <message>
        <source>a map of Tiled cannot carry elevations</source>
        <translation>un mapa de Tiled no puede guardar elevaciones</translation>
    </message>
    <message>
        <source>the map names &apos;%1&apos;, which is missing from its new folder</source>
        <translation>el mapa menciona &apos;%1&apos;, que falta en su nueva carpeta</translation>
    </message>
    <message>
        <source>nothing was saved, because the map has no tile to make walls or floor of</source>
        <translation>no se guardó nada, porque el mapa no tiene ningún tile con el que hacer muros o suelo</translation>
    </message>
    <message>
        <source>the map has no layer &apos;%1&apos;, so the level went into &apos;%2&apos;</source>
        <translation>el mapa no tiene la capa &apos;%1&apos;, así que el nivel se escribió en &apos;%2&apos;</translation>
    </message>
    <message>
        <source>between XML and JSON, a map loses its compression, its editor settings and any properties within properties</source>
        <translation>al pasar entre XML y JSON, un mapa pierde su compresión, sus ajustes del editor y las propiedades anidadas en otras</translation>
    </message>
    <message>
        <source>there is no layer &apos;%1&apos;; the layers of tiles are: %2</source>
        <translation>no existe la capa &apos;%1&apos;; las capas de tiles son: %2</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; uses the tile %2, which is in no tileset; one may be missing</source>
        <translation>la capa &apos;%1&apos; usa el tile %2, que no está en ningún tileset; puede que falte alguno</translation>
    </message>
    <message>
        <source>the map is %1, but its paths are worked out as on a grid of squares</source>
        <translation>el mapa es de tipo %1, pero sus caminos se calculan como en una cuadrícula ortogonal</translation>
    </message>
    <message>
        <source>&apos;%1&apos; names no tiles; walls takes numbers such as 3 or 5-9, and the words any, empty and none</source>
        <translation>&apos;%1&apos; no indica ningún tile; walls admite números como 3 o 5-9, y las palabras any, empty y none</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; has the unknown encoding &apos;%2&apos;</source>
        <translation>la capa &apos;%1&apos; tiene la codificación desconocida &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; has the unknown compression &apos;%2&apos;</source>
        <translation>la capa &apos;%1&apos; tiene la compresión desconocida &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; has &apos;%2&apos; in place of a tile&apos;s number</source>
        <translation>la capa &apos;%1&apos; tiene &apos;%2&apos; en lugar del número de un tile</translation>
    </message>
    <message>
        <source>the base64 data of the layer &apos;%1&apos; is damaged or cut off</source>
        <translation>los datos base64 de la capa &apos;%1&apos; están dañados o truncados</translation>
    </message>
    <message>
        <source>the %1 data of the layer &apos;%2&apos; is damaged, is cut off, or holds more than its %3 tiles</source>
        <translation>los datos %1 de la capa &apos;%2&apos; están dañados, están truncados o contienen más que sus %3 tiles</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; has %2 tiles, but needs %3</source>
        <translation>la capa &apos;%1&apos; tiene %2 tiles, pero necesita %3</translation>
    </message>
    <message>
        <source>this is a tileset of Tiled, not a map; open a map that uses it</source>
        <translation>esto es un tileset de Tiled, no un mapa; abra un mapa que lo use</translation>
    </message>
    <message>
        <source>this is not a map of Tiled</source>
        <translation>esto no es un mapa de Tiled</translation>
    </message>
    <message>
        <source>the map has more than the limit of %1 tilesets</source>
        <translation>el mapa supera el límite de %1 tilesets</translation>
    </message>
    <message>
        <source>the map has no layer of tiles</source>
        <translation>el mapa no tiene ninguna capa de tiles</translation>
    </message>
    <message>
        <source>the map has more than the limit of %1 layers</source>
        <translation>el mapa supera el límite de %1 capas</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; has no data</source>
        <translation>la capa &apos;%1&apos; no tiene datos</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; is %2 x %3, but must have from 1 to %4 cells</source>
        <translation>la capa &apos;%1&apos; mide %2 x %3, pero debe tener de 1 a %4 celdas</translation>
    </message>
    <message>
        <source>the layers have more than the limit of %1 cells together</source>
        <translation>las capas superan en total el límite de %1 celdas</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; spreads over more than the limit of %2 cells</source>
        <translation>la extensión de la capa &apos;%1&apos; supera el límite de %2 celdas</translation>
    </message>
    <message>
        <source>it is not a tileset</source>
        <translation>no es un tileset</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>the tileset &apos;%1&apos; cannot be read (%2), so its pictures, properties and terrains are not used</source>
        <translation>no se puede leer el tileset &apos;%1&apos; (%2), así que no se usan sus imágenes, propiedades ni terrenos</translation>
    </message>
    <message>
        <source>the tileset &apos;%1&apos; is missing, so its pictures, properties and terrains are not used</source>
        <translation>falta el tileset &apos;%1&apos;, así que no se usan sus imágenes, propiedades ni terrenos</translation>
    </message>
    <message>
        <source>the picture &apos;%1&apos; of the tileset &apos;%2&apos; is missing</source>
        <translation>falta la imagen &apos;%1&apos; del tileset &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the file declares XML entities, which are not supported</source>
        <translation>el archivo declara entidades XML, que no se admiten</translation>
    </message>
    <message>
        <source>the file is cut off: the XML ends before its last tag</source>
        <translation>el archivo está truncado: el XML termina antes de su última etiqueta</translation>
    </message>
    <message>
        <source>this is not well-formed XML: %1</source>
        <translation>esto no es XML bien formado: %1</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 elements</source>
        <translation>el archivo supera el límite de %1 elementos</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Camino</translation>
    </message>
    <message>
        <source>A way leads from the entry to the exit.</source>
        <translation>Hay un camino de la entrada a la salida.</translation>
    </message>
    <message>
        <source>Narrow halls</source>
        <translation>Pasillos estrechos</translation>
    </message>
    <message>
        <source>Long, straight halls one cell wide, with a few loops.</source>
        <translation>Pasillos largos y rectos de una celda de ancho, con algunos bucles.</translation>
    </message>
    <message>
        <source>Ample rooms</source>
        <translation>Salas amplias</translation>
    </message>
    <message>
        <source>Several rectangular rooms, joined by short halls.</source>
        <translation>Varias salas rectangulares, unidas por pasillos cortos.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Bucles</translation>
    </message>
    <message>
        <source>Ways that come round to where they began.</source>
        <translation>Caminos que vuelven a donde empezaron.</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Callejones sin salida</translation>
    </message>
    <message>
        <source>Halls that lead nowhere.</source>
        <translation>Pasillos que no llevan a ninguna parte.</translation>
    </message>
    <message>
        <source>Path length</source>
        <translation>Longitud del camino</translation>
    </message>
    <message>
        <source>How far it is from the entry to the exit.</source>
        <translation>Qué distancia hay de la entrada a la salida.</translation>
    </message>
    <message>
        <source>Openness</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>How much of the level is floor.</source>
        <translation>Qué parte del nivel es suelo.</translation>
    </message>
    <message>
        <source>How much of the floor is mirrored in the other half.</source>
        <translation>Qué parte del suelo se refleja en la otra mitad.</translation>
    </message>
    <message>
        <source>Match my style</source>
        <translation>Seguir mi estilo</translation>
    </message>
    <message>
        <source>The small patterns of wall and floor that the level already has.</source>
        <translation>Los pequeños patrones de muro y suelo que ya tiene el nivel.</translation>
    </message>
    <message>
        <source>this is not the level language that comes with Modelgrove: it lacks &apos;%1&apos;</source>
        <translation>este no es el lenguaje de niveles incluido con Modelgrove: le falta &apos;%1&apos;</translation>
    </message>
    <message>
        <source>The share of the floor that lies in open 3 x 3 blocks.</source>
        <translation>La proporción del suelo que está en bloques abiertos de 3 x 3.</translation>
    </message>
    <message>
        <source>Islands of wall in each 32 x 32 cells.</source>
        <translation>Islas de muro por cada 32 x 32 celdas.</translation>
    </message>
    <message>
        <source>The share of the floor that lies in no open 2 x 2 block.</source>
        <translation>La proporción del suelo que no está en ningún bloque abierto de 2 x 2.</translation>
    </message>
    <message>
        <source>Dead ends in each 32 x 32 cells.</source>
        <translation>Callejones sin salida por cada 32 x 32 celdas.</translation>
    </message>
    <message>
        <source>The steps from the entry to the exit, over the width plus the height.</source>
        <translation>Los pasos de la entrada a la salida, divididos por el ancho más el alto.</translation>
    </message>
    <message>
        <source>The share of the cells that are floor.</source>
        <translation>La proporción de las celdas que son suelo.</translation>
    </message>
    <message>
        <source>The share of the floor that is mirrored in the other half.</source>
        <translation>La proporción del suelo que se refleja en la otra mitad.</translation>
    </message>
    <message>
        <source>Whether a way leads from the entry to the exit.</source>
        <translation>Si hay un camino de la entrada a la salida.</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>Sin camino</translation>
    </message>
    <message>
        <source>the focus &apos;%1&apos; is not four whole numbers: x,y,width,height</source>
        <translation>el foco &apos;%1&apos; no consta de cuatro números enteros: x,y,ancho,alto</translation>
    </message>
    <message>
        <source>the focus &apos;%1&apos; has no cell of the level, which is %2 x %3</source>
        <translation>el foco &apos;%1&apos; no incluye ninguna celda del nivel, que mide %2 x %3</translation>
    </message>
    <message>
        <source>the root of the model is not a level</source>
        <translation>la raíz del modelo no es un nivel</translation>
    </message>
    <message>
        <source>the level has more than %L1 cells</source>
        <translation>el nivel tiene más de %L1 celdas</translation>
    </message>
    <message>
        <source>the level is %1 x %2, but has %3 cells</source>
        <translation>el nivel mide %1 x %2, pero tiene %3 celdas</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Foco</translation>
    </message>
    <message>
        <source>The only cells that may change, as x,y,width,height from 0. Empty for the whole level.</source>
        <translation>Las únicas celdas que pueden cambiar, como x,y,ancho,alto desde 0. Vacío para todo el nivel.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>By how many cells a change may leave the focus.</source>
        <translation>Cuántas celdas puede salirse del foco un cambio.</translation>
    </message>
    <message>
        <source>Join separate regions</source>
        <translation>Unir regiones separadas</translation>
    </message>
    <message>
        <source>Connect all floor to the entry. Doors are still not bypassed.</source>
        <translation>Conectar todo el suelo con la entrada. Aun así, no se esquivan las puertas.</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Saturación</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>Drag a key or one of its handles. Double-click to add a key. Delete removes the selected key.</source>
        <translation>Arrastre una clave o uno de sus tiradores. Haga doble clic para añadir una clave. Supr quita la clave seleccionada.</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Mover clave</translation>
    </message>
    <message>
        <source>Change Slope</source>
        <translation>Cambiar pendiente</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Degradado</translation>
    </message>
    <message>
        <source>Drag a key to move it. Double-click above the middle to add an opacity, or below to add a colour. Delete removes the selected key.</source>
        <translation>Arrastre una clave para moverla. Haga doble clic en la mitad superior para añadir una opacidad, o en la inferior para añadir un color. Supr quita la clave seleccionada.</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>Añadir clave</translation>
    </message>
    <message>
        <source>Delete Key</source>
        <translation>Eliminar clave</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Turn all colours of the effect together</source>
        <translation>Girar a la vez el tono de todos los colores del efecto</translation>
    </message>
    <message>
        <source>Make the whole effect larger or smaller</source>
        <translation>Agrandar o reducir todo el efecto</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Play the whole effect faster or slower</source>
        <translation>Reproducir todo el efecto más rápido o más lento</translation>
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
        <translation>Elegir una textura propia…</translation>
    </message>
    <message>
        <source>That file cannot be read as a picture.</source>
        <translation>Ese archivo no se puede leer como imagen.</translation>
    </message>
    <message>
        <source>Choose a Texture</source>
        <translation>Elegir una textura</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
    <message>
        <source>Set Texture</source>
        <translation>Asignar textura</translation>
    </message>
    <message>
        <source>velocity over lifetime</source>
        <translation>la velocidad durante la vida</translation>
    </message>
    <message>
        <source>some of its many bursts</source>
        <translation>algunas de sus muchas ráfagas</translation>
    </message>
    <message>
        <source>emission over distance, which became a rate for %1 m/s</source>
        <translation>la emisión por distancia, que se convirtió en una tasa para %1 m/s</translation>
    </message>
    <message>
        <source>the chance in its bursts</source>
        <translation>el azar de sus ráfagas</translation>
    </message>
    <message>
        <source>changes over its duration</source>
        <translation>los cambios a lo largo de su duración</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>el ruido</translation>
    </message>
    <message>
        <source>trails</source>
        <translation>las estelas</translation>
    </message>
    <message>
        <source>sub-emitters</source>
        <translation>los subemisores</translation>
    </message>
    <message>
        <source>the effect shows nothing by itself, so the scene is as the preview shows it</source>
        <translation>el efecto no muestra nada por sí solo, así que la escena queda como lo muestra la vista previa</translation>
    </message>
    <message>
        <source>the texture %1</source>
        <translation>la textura %1</translation>
    </message>
    <message>
        <source>the choice among start colours</source>
        <translation>la elección entre colores iniciales</translation>
    </message>
    <message>
        <source>of &apos;%1&apos;, the scene does not carry: %2</source>
        <translation>de &apos;%1&apos;, la escena no incluye: %2</translation>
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
        <translation>%1 al %2 %</translation>
    </message>
    <message>
        <source>Curve around %1</source>
        <translation>Curva en torno a %1</translation>
    </message>
    <message>
        <source>Emitter motion</source>
        <translation>Movimiento del emisor</translation>
    </message>
    <message>
        <source>Automatic moves the emitter only if the effect emits over distance</source>
        <translation>Automático mueve el emisor solo si el efecto emite por distancia</translation>
    </message>
    <message>
        <source>Emitter pace</source>
        <translation>Ritmo del emisor</translation>
    </message>
    <message>
        <source>Times the speed that suits the effect</source>
        <translation>Multiplica la velocidad adecuada para el efecto</translation>
    </message>
    <message>
        <source>it can have more particles than the budget of %1; unlock its emission</source>
        <translation>puede tener más partículas que el presupuesto de %1; desbloquee su emisión</translation>
    </message>
    <message>
        <source>a colour is not in the palette; unlock it, or add it to the palette</source>
        <translation>un color no está en la paleta; desbloquéelo o añádalo a la paleta</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>The only colours that variants may have; they may still fade and darken</source>
        <translation>Los únicos colores que pueden tener las variantes; aun así pueden desvanecerse y oscurecerse</translation>
    </message>
    <message>
        <source>Particle budget</source>
        <translation>Presupuesto de partículas</translation>
    </message>
    <message>
        <source>The most particles alive at once, in all systems together; 0 for no limit</source>
        <translation>El máximo de partículas vivas a la vez, entre todos los sistemas; 0 para no limitarlas</translation>
    </message>
    <message>
        <source>The overall colour, as an angle on the colour wheel</source>
        <translation>El color general, como ángulo del círculo cromático</translation>
    </message>
    <message>
        <source>Red to yellow</source>
        <translation>De rojo a amarillo</translation>
    </message>
    <message>
        <source>Blue to violet</source>
        <translation>De azul a violeta</translation>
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
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>%1, blended</source>
        <translation>%1, con mezcla</translation>
    </message>
    <message>
        <source>%1, glowing</source>
        <translation>%1, con brillo</translation>
    </message>
    <message>
        <source>%1, solid</source>
        <translation>%1, sin mezcla</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Hemisphere</source>
        <translation>Semiesfera</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Cono</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Arista</translation>
    </message>
    <message>
        <source>Donut</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Malla</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>What the particles come out of</source>
        <translation>De dónde salen las partículas</translation>
    </message>
    <message>
        <source>Emission</source>
        <translation>Emisión</translation>
    </message>
    <message>
        <source>Particles born each second</source>
        <translation>Partículas que nacen por segundo</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/s</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>How hard particles are pulled down or, below zero, up</source>
        <translation>Con qué fuerza se atraen las partículas hacia abajo o, si es negativa, hacia arriba</translation>
    </message>
    <message>
        <source>g</source>
        <translation>g</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Tiempo de vida</translation>
    </message>
    <message>
        <source>How long a particle lives</source>
        <translation>Cuánto vive una partícula</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Each particle&apos;s picture, and how it blends</source>
        <translation>La imagen de cada partícula, y cómo se mezcla</translation>
    </message>
    <message>
        <source>Soft circle</source>
        <translation>Círculo suave</translation>
    </message>
    <message>
        <source>Bright circle</source>
        <translation>Círculo brillante</translation>
    </message>
    <message>
        <source>How wide a particle starts</source>
        <translation>El ancho inicial de una partícula</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>How fast a particle sets off; below zero, backwards</source>
        <translation>A qué velocidad sale una partícula; si es negativa, hacia atrás</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Dispersión</translation>
    </message>
    <message>
        <source>How far from the centre particles are born</source>
        <translation>A qué distancia del centro nacen las partículas</translation>
    </message>
    <message>
        <source>the copy of particles.ecore that is in use lacks &apos;%1&apos;</source>
        <translation>a la copia de particles.ecore en uso le falta &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the texture of &apos;%1&apos; is not in the Unity project, or is an EXR file, so it is not shown</source>
        <translation>la textura de &apos;%1&apos; no está en el proyecto de Unity, o es un archivo EXR, así que no se muestra</translation>
    </message>
    <message>
        <source>a material of &apos;%1&apos; is not in the Unity project, so it is shown plain</source>
        <translation>un material de &apos;%1&apos; no está en el proyecto de Unity, así que se muestra liso</translation>
    </message>
    <message>
        <source>this prefab lies outside a Unity project, so its materials are unknown and its particles are shown as soft dots</source>
        <translation>este prefab está fuera de un proyecto de Unity, así que se desconocen sus materiales y sus partículas se muestran como puntos suaves</translation>
    </message>
    <message>
        <source>this is a YAML alias, which Unity neither writes nor reads</source>
        <translation>esto es un alias de YAML, que Unity no escribe ni lee</translation>
    </message>
    <message>
        <source>values are nested more than %1 deep</source>
        <translation>los valores tienen más de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <source>this is only Git LFS&apos;s pointer to the file; fetch it with &apos;git lfs pull&apos;</source>
        <translation>esto es solo el puntero de Git LFS al archivo; descárguelo con &apos;git lfs pull&apos;</translation>
    </message>
    <message>
        <source>this file is binary; in Unity, set Project Settings &gt; Editor &gt; Asset Serialization to Force Text, and save it again</source>
        <translation>este archivo es binario; en Unity, ponga Project Settings &gt; Editor &gt; Asset Serialization en Force Text y vuelva a guardarlo</translation>
    </message>
    <message>
        <source>this is no file of Unity&apos;s, which would begin with %YAML</source>
        <translation>esto no es un archivo de Unity, que empezaría por %YAML</translation>
    </message>
    <message>
        <source>the file has a merge conflict that is not settled</source>
        <translation>el archivo tiene un conflicto de fusión sin resolver</translation>
    </message>
    <message>
        <source>the file is cut off or damaged: this is no header of an object</source>
        <translation>el archivo está truncado o dañado: esto no es la cabecera de un objeto</translation>
    </message>
    <message>
        <source>the file is cut off in the middle of a value</source>
        <translation>el archivo está truncado a mitad de un valor</translation>
    </message>
    <message>
        <source>this is not valid YAML: %1</source>
        <translation>esto no es YAML válido: %1</translation>
    </message>
    <message>
        <source>the file is cut off before its first object</source>
        <translation>el archivo está truncado antes de su primer objeto</translation>
    </message>
    <message>
        <source>the file is cut off in the middle of its last object</source>
        <translation>el archivo está truncado a mitad de su último objeto</translation>
    </message>
    <message>
        <source>the file is cut off or damaged: it lacks the object %1, which is named here</source>
        <translation>el archivo está truncado o dañado: le falta el objeto %1, que se menciona aquí</translation>
    </message>
    <message>
        <source>&apos;%1&apos; should be a number, and is &apos;%2&apos;</source>
        <translation>&apos;%1&apos; debería ser un número, y es &apos;%2&apos;</translation>
    </message>
    <message>
        <source>objects are nested more than %1 deep</source>
        <translation>los objetos tienen más de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <source>this particle system has version %1, and %2 is the oldest that can be read; open and save the prefab in Unity 2017 or later</source>
        <translation>este sistema de partículas tiene la versión %1, y la %2 es la más antigua que se puede leer; abra y guarde el prefab en Unity 2017 o posterior</translation>
    </message>
    <message>
        <source>the file is damaged: this particle system lacks its main or its emission module</source>
        <translation>el archivo está dañado: a este sistema de partículas le falta el módulo principal o el de emisión</translation>
    </message>
    <message>
        <source>this prefab has no particle system of its own, only stubs of another prefab; open that one, or choose Prefab &gt; Unpack Completely in Unity</source>
        <translation>este prefab no tiene ningún sistema de partículas propio, solo referencias a otro prefab; abra ese, o elija Prefab &gt; Unpack Completely en Unity</translation>
    </message>
    <message>
        <source>this prefab has no particle system</source>
        <translation>este prefab no tiene ningún sistema de partículas</translation>
    </message>
    <message>
        <source>%1; the other&apos;s .meta file has the guid %2</source>
        <translation>%1; el archivo .meta del otro tiene el guid %2</translation>
    </message>
    <message>
        <source>collisions</source>
        <translation>las colisiones</translation>
    </message>
    <message>
        <source>triggers</source>
        <translation>los disparadores</translation>
    </message>
    <message>
        <source>lights</source>
        <translation>las luces</translation>
    </message>
    <message>
        <source>inherited velocity</source>
        <translation>la velocidad heredada</translation>
    </message>
    <message>
        <source>external forces</source>
        <translation>las fuerzas externas</translation>
    </message>
    <message>
        <source>size by speed</source>
        <translation>el tamaño según la velocidad</translation>
    </message>
    <message>
        <source>colour by speed</source>
        <translation>el color según la velocidad</translation>
    </message>
    <message>
        <source>rotation by speed</source>
        <translation>la rotación según la velocidad</translation>
    </message>
    <message>
        <source>custom data</source>
        <translation>los datos personalizados</translation>
    </message>
    <message>
        <source>lifetime by emitter speed</source>
        <translation>el tiempo de vida según la velocidad del emisor</translation>
    </message>
    <message>
        <source>its name and place, which a nested prefab gives</source>
        <translation>su nombre y su posición, que vienen de un prefab anidado</translation>
    </message>
    <message>
        <source>sizes along Y and Z</source>
        <translation>los tamaños en Y y Z</translation>
    </message>
    <message>
        <source>rotation about X and Y</source>
        <translation>la rotación en torno a X e Y</translation>
    </message>
    <message>
        <source>the mesh that it emits from</source>
        <translation>la malla desde la que emite</translation>
    </message>
    <message>
        <source>emission in order along the shape</source>
        <translation>la emisión en orden a lo largo de la forma</translation>
    </message>
    <message>
        <source>the shape&apos;s finer options</source>
        <translation>las opciones avanzadas de la forma</translation>
    </message>
    <message>
        <source>orbital and radial velocity</source>
        <translation>la velocidad orbital y radial</translation>
    </message>
    <message>
        <source>the speed modifier</source>
        <translation>el modificador de velocidad</translation>
    </message>
    <message>
        <source>limits or noise by axis</source>
        <translation>los límites o el ruido por eje</translation>
    </message>
    <message>
        <source>the amounts of noise</source>
        <translation>las cantidades de ruido</translation>
    </message>
    <message>
        <source>a texture sheet of sprites, or by speed or frame rate</source>
        <translation>una hoja de texturas de sprites, o por velocidad o frecuencia de fotogramas</translation>
    </message>
    <message>
        <source>ribbons between particles</source>
        <translation>las cintas entre partículas</translation>
    </message>
    <message>
        <source>the mesh of its particles</source>
        <translation>la malla de sus partículas</translation>
    </message>
    <message>
        <source>sub-emitters that a collision, a trigger or a script sets off</source>
        <translation>los subemisores que activa una colisión, un disparador o un script</translation>
    </message>
    <message>
        <source>no system is active; the preview shows them as if a script had switched them on</source>
        <translation>ningún sistema está activo; la vista previa los muestra como si un script los hubiera activado</translation>
    </message>
    <message>
        <source>no system emits by itself; the preview shows a burst, as if a script had asked for one</source>
        <translation>ningún sistema emite por sí solo; la vista previa muestra una ráfaga, como si un script la hubiera pedido</translation>
    </message>
    <message>
        <source>its size or scale is 0; the preview shows it as if a script had made it grow</source>
        <translation>su tamaño o su escala es 0; la vista previa lo muestra como si un script lo hubiera hecho crecer</translation>
    </message>
    <message>
        <source>no system is drawn; the preview shows their particles all the same</source>
        <translation>no se dibuja ningún sistema; la vista previa muestra sus partículas de todos modos</translation>
    </message>
    <message>
        <source>all colours are fully transparent; the preview takes it that the material ignores opacity</source>
        <translation>todos los colores son totalmente transparentes; la vista previa supone que el material ignora la opacidad</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has version %2, which is newer than any that was tried</source>
        <translation>&apos;%1&apos; tiene la versión %2, más reciente que todas las probadas</translation>
    </message>
    <message>
        <source>the preview does not show the nested prefab with the guid %1; open that by itself</source>
        <translation>la vista previa no muestra el prefab anidado con el guid %1; ábralo por separado</translation>
    </message>
    <message>
        <source>material and texture live outside a prefab, so they were not carried; its systems have Unity&apos;s default particle material</source>
        <translation>el material y la textura están fuera del prefab, así que no se incluyeron; sus sistemas tienen el material de partículas predeterminado de Unity</translation>
    </message>
    <message>
        <source>this prefab is too old to hold some changes, which were left out: %1</source>
        <translation>este prefab es demasiado antiguo para algunos cambios, que se omitieron: %1</translation>
    </message>
    <message>
        <source>material and texture live outside a prefab, so the sprite, blend, texture and tint of %1 were not carried; set them in Unity</source>
        <translation>el material y la textura están fuera del prefab, así que no se incluyeron el sprite, la mezcla, la textura ni el tinte de %1; ajústelos en Unity</translation>
    </message>
    <message>
        <source>the system &apos;%1&apos; is not in the model, and stays as the prefab has it</source>
        <translation>el sistema &apos;%1&apos; no está en el modelo, y queda como está en el prefab</translation>
    </message>
    <message>
        <source>nothing was saved, because the model has no particle system</source>
        <translation>no se guardó nada, porque el modelo no tiene ningún sistema de partículas</translation>
    </message>
    <message>
        <source>the objective &apos;cra-index&apos; needs these references in the metamodel: %1</source>
        <translation>el objetivo &apos;cra-index&apos; necesita estas referencias en el metamodelo: %1</translation>
    </message>
    <message>
        <source>the objective &apos;%1&apos; has no option &apos;%2&apos;</source>
        <translation>el objetivo &apos;%1&apos; no tiene la opción &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the objective &apos;%1&apos; needs a list of numbers called &apos;%2&apos; in the root</source>
        <translation>el objetivo &apos;%1&apos; necesita una lista de números llamada &apos;%2&apos; en la raíz</translation>
    </message>
    <message>
        <source>this plugin does not list %1 in Q_INTERFACES</source>
        <translation>este plugin no incluye %1 en Q_INTERFACES</translation>
    </message>
    <message>
        <source>it was built with the headers of Modelgrove %1, but this is %2; rebuild it</source>
        <translation>se compiló con las cabeceras de Modelgrove %1, pero este es %2; vuelva a compilarlo</translation>
    </message>
    <message>
        <source>it is not a Qt plugin for this system, or it is damaged</source>
        <translation>no es un plugin de Qt para este sistema, o está dañado</translation>
    </message>
    <message>
        <source>it is a Qt plugin for &apos;%1&apos;, not one for Modelgrove</source>
        <translation>es un plugin de Qt para &apos;%1&apos;, no para Modelgrove</translation>
    </message>
    <message>
        <source>it was built for version %1 of the plugin interface, but this is version %2; rebuild it</source>
        <translation>se compiló para la versión %1 de la interfaz de plugins, pero esta es la versión %2; vuelva a compilarlo</translation>
    </message>
    <message>
        <source>its metadata has no &apos;id&apos;</source>
        <translation>sus metadatos no tienen &apos;id&apos;</translation>
    </message>
    <message>
        <source>this plugin lists the format &apos;%1&apos;, but does not have it</source>
        <translation>este plugin declara el formato &apos;%1&apos;, pero no lo tiene</translation>
    </message>
    <message>
        <source>this plugin cannot be used: %1</source>
        <translation>no se puede usar este plugin: %1</translation>
    </message>
    <message>
        <source>its id &apos;%1&apos; is taken by %2</source>
        <translation>su id &apos;%1&apos; ya lo usa %2</translation>
    </message>
    <message>
        <source>this plugin created no strategy</source>
        <translation>este plugin no creó ninguna estrategia</translation>
    </message>
    <message>
        <source>its metadata needs a list of &apos;objectives&apos;, each with an &apos;id&apos;</source>
        <translation>sus metadatos necesitan una lista &apos;objectives&apos;, cada uno con un &apos;id&apos;</translation>
    </message>
    <message>
        <source>this plugin lists the objective &apos;%1&apos;, but does not have it</source>
        <translation>este plugin declara el objetivo &apos;%1&apos;, pero no lo tiene</translation>
    </message>
    <message>
        <source>its class does not list its interface in Q_INTERFACES</source>
        <translation>su clase no incluye su interfaz en Q_INTERFACES</translation>
    </message>
    <message>
        <source>it failed while starting: %1</source>
        <translation>falló al iniciarse: %1</translation>
    </message>
    <message>
        <source>package</source>
        <translation>paquete</translation>
    </message>
    <message>
        <source>«enumeration»</source>
        <translation>«enumeración»</translation>
    </message>
    <message>
        <source>«data type»</source>
        <translation>«tipo de datos»</translation>
    </message>
    <message>
        <source>«interface»</source>
        <translation>«interfaz»</translation>
    </message>
    <message>
        <source>«abstract»</source>
        <translation>«abstracta»</translation>
    </message>
    <message>
        <source>extends %1</source>
        <translation>extiende %1</translation>
    </message>
    <message>
        <source>Double-click to show more of them.</source>
        <translation>Haga doble clic para mostrar más.</translation>
    </message>
    <message>
        <source>%1 more…</source>
        <translation>%1 más…</translation>
    </message>
    <message>
        <source>%1 extends %2</source>
        <translation>%1 extiende %2</translation>
    </message>
    <message>
        <source>there is no fitting type called &apos;%1&apos;</source>
        <translation>no hay ningún tipo adecuado llamado &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there is no fitting type called &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>no hay ningún tipo adecuado llamado &apos;%1&apos;; ¿quiso decir &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not of the form &apos;name : Type [0..*]&apos;</source>
        <translation>&apos;%1&apos; no tiene la forma &apos;nombre : Tipo [0..*]&apos;</translation>
    </message>
    <message>
        <source>%1 has no room for a new %2</source>
        <translation>en %1 no cabe un nuevo objeto %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot lead from %2 to %3</source>
        <translation>&apos;%1&apos; no puede ir de %2 a %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be changed</source>
        <translation>&apos;%1&apos; no se puede cambiar</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a value of %2</source>
        <translation>&apos;%1&apos; no es un valor de %2</translation>
    </message>
    <message>
        <source>Graphviz&apos;s dot is not installed, so the layout is force-directed.</source>
        <translation>El programa dot de Graphviz no está instalado, así que la distribución es por fuerzas.</translation>
    </message>
    <message>
        <source>Graphviz&apos;s dot failed, so the layout is force-directed.</source>
        <translation>El programa dot de Graphviz falló, así que la distribución es por fuerzas.</translation>
    </message>
    <message>
        <source>Graphviz&apos;s dot took too long, so the layout is force-directed.</source>
        <translation>El programa dot de Graphviz tardó demasiado, así que la distribución es por fuerzas.</translation>
    </message>
    <message>
        <source>(%1) %2, …</source>
        <translation>(%1) %2, …</translation>
    </message>
    <message>
        <source>%1; the file is left as it is, and this diagram&apos;s arrangement is not saved</source>
        <translation>%1; el archivo se deja como está, y no se guarda la distribución de este diagrama</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>esto no es JSON válido (%1)</translation>
    </message>
    <message>
        <source>this is not a diagram file of Modelgrove</source>
        <translation>esto no es un archivo de diagrama de Modelgrove</translation>
    </message>
    <message>
        <source>Click where the class is to be.</source>
        <translation>Haga clic donde deba ir la clase.</translation>
    </message>
    <message>
        <source>Enumeration</source>
        <translation>Enumeración</translation>
    </message>
    <message>
        <source>Click where the enumeration is to be.</source>
        <translation>Haga clic donde deba ir la enumeración.</translation>
    </message>
    <message>
        <source>Data Type</source>
        <translation>Tipo de datos</translation>
    </message>
    <message>
        <source>Click where the data type is to be.</source>
        <translation>Haga clic donde deba ir el tipo de datos.</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Click where the package is to be.</source>
        <translation>Haga clic donde deba ir el paquete.</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Atributo</translation>
    </message>
    <message>
        <source>Click the class that is to have the attribute.</source>
        <translation>Haga clic en la clase que tendrá el atributo.</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operación</translation>
    </message>
    <message>
        <source>Click the class that is to have the operation.</source>
        <translation>Haga clic en la clase que tendrá la operación.</translation>
    </message>
    <message>
        <source>Literal</source>
        <translation>Literal</translation>
    </message>
    <message>
        <source>Click the enumeration that is to have the literal.</source>
        <translation>Haga clic en la enumeración que tendrá el literal.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Drag from a class to the class that it refers to.</source>
        <translation>Arrastre de una clase a la clase a la que hace referencia.</translation>
    </message>
    <message>
        <source>Containment</source>
        <translation>Contención</translation>
    </message>
    <message>
        <source>Drag from a class to the class that it contains.</source>
        <translation>Arrastre de una clase a la clase que contiene.</translation>
    </message>
    <message>
        <source>Opposites</source>
        <translation>Opuestas</translation>
    </message>
    <message>
        <source>Drag between two classes that refer to each other.</source>
        <translation>Arrastre entre dos clases que se hacen referencia mutuamente.</translation>
    </message>
    <message>
        <source>Inheritance</source>
        <translation>Herencia</translation>
    </message>
    <message>
        <source>Drag from a class to the class that it extends.</source>
        <translation>Arrastre de una clase a la clase que extiende.</translation>
    </message>
    <message>
        <source>Drag from the source of the new %1 to its target.</source>
        <translation>Arrastre del origen del nuevo objeto %1 a su destino.</translation>
    </message>
    <message>
        <source>Click where the new %1 is to be.</source>
        <translation>Haga clic donde deba ir el nuevo objeto %1.</translation>
    </message>
    <message>
        <source>Drag from the %1 to the %2 that it refers to.</source>
        <translation>Arrastre del objeto %1 al objeto %2 al que hace referencia.</translation>
    </message>
    <message>
        <source>Save or undo your edits to change these.</source>
        <translation>Guarde o deshaga sus cambios para modificar esto.</translation>
    </message>
    <message>
        <source>the pictures would be too large; ask for fewer frames or a smaller size</source>
        <translation>las imágenes serían demasiado grandes; pida menos fotogramas o un tamaño menor</translation>
    </message>
    <message>
        <source>%1 frames of a loop; play them at %2 a second</source>
        <translation>%1 fotogramas de un bucle; reprodúzcalos a %2 por segundo</translation>
    </message>
    <message>
        <source>%1 frames; play them at %2 a second</source>
        <translation>%1 fotogramas; reprodúzcalos a %2 por segundo</translation>
    </message>
    <message>
        <source>%1 across and %2 down: %3</source>
        <translation>%1 a lo ancho y %2 a lo alto: %3</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>How many pictures; 0 for 25 a second</source>
        <translation>Cuántas imágenes; 0 para 25 por segundo</translation>
    </message>
    <message>
        <source>Without a colour, it is transparent</source>
        <translation>Sin color, es transparente</translation>
    </message>
    <message>
        <source>The colour behind the effect</source>
        <translation>El color detrás del efecto</translation>
    </message>
    <message>
        <source>The length of the loop, or how much of a single play; 0 for what suits it</source>
        <translation>La duración del bucle, o cuánto de una sola reproducción; 0 para lo que convenga</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Frames across the sheet; 0 for a square</source>
        <translation>Fotogramas a lo ancho de la hoja; 0 para que sea cuadrada</translation>
    </message>
    <message>
        <source>Premultiplied</source>
        <translation>Premultiplicado</translation>
    </message>
    <message>
        <source>Multiply the colours by the alpha, for additive and premultiplied blending</source>
        <translation>Multiplicar los colores por el alfa, para mezcla aditiva y premultiplicada</translation>
    </message>
    <message>
        <source>Flipbook sheet</source>
        <translation>Hoja de flipbook</translation>
    </message>
    <message>
        <source>All frames in one transparent picture, for any game engine. The size is that of a frame.</source>
        <translation>Todos los fotogramas en una imagen transparente, para cualquier motor de juego. El tamaño es el de un fotograma.</translation>
    </message>
    <message>
        <source>PNG sequence</source>
        <translation>Secuencia PNG</translation>
    </message>
    <message>
        <source>A numbered, transparent picture for each frame.</source>
        <translation>Una imagen transparente y numerada por fotograma.</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF animado</translation>
    </message>
    <message>
        <source>A small film for sharing.</source>
        <translation>Una pequeña animación para compartir.</translation>
    </message>
    <message>
        <source>Film strip</source>
        <translation>Tira de fotogramas</translation>
    </message>
    <message>
        <source>Moments side by side, with their times. The size is that of a frame.</source>
        <translation>Varios instantes uno junto a otro, con sus tiempos. El tamaño es el de un fotograma.</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Estático</translation>
    </message>
    <message>
        <source>One moment, as a transparent picture.</source>
        <translation>Un instante, como imagen transparente.</translation>
    </message>
    <message>
        <source>the preview is silent</source>
        <translation>la vista previa no tiene sonido</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Leave out the silence before and after. Untrimmed, it is in step with the films.</source>
        <translation>Omitir el silencio del principio y del final. Sin recortar, va sincronizado con las animaciones.</translation>
    </message>
    <message>
        <source>What the preview plays, as a WAV file.</source>
        <translation>Lo que suena en la vista previa, como archivo WAV.</translation>
    </message>
    <message>
        <source>&amp;Change…</source>
        <translation>&amp;Cambiar…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Choose a Colour…</source>
        <translation>Elegir un color…</translation>
    </message>
    <message>
        <source>Add a colour</source>
        <translation>Añadir un color</translation>
    </message>
    <message>
        <source>%L1 of %L2 cells filled</source>
        <translation>%L1 de %L2 celdas llenas</translation>
    </message>
    <message>
        <source>%1 · the best along %2 is shown</source>
        <translation>%1 · se muestra la mejor a lo largo de %2</translation>
    </message>
    <message>
        <source>%1 (best at the top)</source>
        <translation>%1 (lo mejor, arriba)</translation>
    </message>
    <message>
        <source>Likeness</source>
        <translation>Parecido</translation>
    </message>
    <message>
        <source>it was given up after %1 failures in a row</source>
        <translation>se abandonó tras %1 fallos seguidos</translation>
    </message>
    <message>
        <source>Across: %1 · Down: %2</source>
        <translation>Eje X: %1 · Eje Y: %2</translation>
    </message>
    <message>
        <source>There are no variants yet.</source>
        <translation>Aún no hay variantes.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>Best · %1</source>
        <translation>Mejor · %1</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dibujando…</translation>
    </message>
    <message>
        <source>No preview: %1</source>
        <translation>Sin vista previa: %1</translation>
    </message>
    <message>
        <source>No preview</source>
        <translation>Sin vista previa</translation>
    </message>
    <message>
        <source>Same as the seed</source>
        <translation>Igual que la semilla</translation>
    </message>
    <message>
        <source>×%L1</source>
        <comment>zoom</comment>
        <translation>×%L1</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aún ninguna</translation>
    </message>
    <message>
        <source>an emitter does not fit its model</source>
        <translation>un emisor no encaja con su modelo</translation>
    </message>
    <message>
        <source>these axes give more than %1 cells</source>
        <translation>estos ejes dan más de %1 celdas</translation>
    </message>
    <message>
        <source>a whole number of %1 or more</source>
        <translation>un número entero igual o mayor que %1</translation>
    </message>
    <message>
        <source>a number of 0 or more, such as 1.5</source>
        <translation>un número igual o mayor que 0, como 1.5</translation>
    </message>
    <message>
        <source>A metamodel to use, ahead of any that would be found; repeatable</source>
        <translation>Un metamodelo que usar antes que cualquier otro que se encuentre; repetible</translation>
    </message>
    <message>
        <source>The file that a URI stands for, or the folder that a prefix does; repeatable</source>
        <translation>El archivo al que corresponde un URI, o la carpeta de un prefijo; repetible</translation>
    </message>
    <message>
        <source>Which level or layer of a game&apos;s file, from 1</source>
        <translation>Qué nivel o capa del archivo de un juego, desde 1</translation>
    </message>
    <message>
        <source>An option of the file&apos;s format, as &apos;modelgrove plugins&apos; lists them; repeatable</source>
        <translation>Una opción del formato del archivo, de las que muestra &apos;modelgrove plugins&apos;; repetible</translation>
    </message>
    <message>
        <source>A profile to use in place of the one beside the metamodel</source>
        <translation>Un perfil que usar en lugar del que está junto al metamodelo</translation>
    </message>
    <message>
        <source>Let the commands that the profile names run</source>
        <translation>Permitir que se ejecuten los comandos que indica el perfil</translation>
    </message>
    <message>
        <source>The random seed (default 1)</source>
        <translation>La semilla aleatoria (por defecto, 1)</translation>
    </message>
    <message>
        <source>%1 cannot be &apos;%2&apos;; it takes %3</source>
        <translation>%1 no puede ser &apos;%2&apos;; admite %3</translation>
    </message>
    <message>
        <source>Models or metamodels</source>
        <translation>Modelos o metamodelos</translation>
    </message>
    <message>
        <source>Check only what plain EMF checks</source>
        <translation>Comprobar solo lo que comprueba EMF por sí solo</translation>
    </message>
    <message>
        <source>Print the findings as JSON</source>
        <translation>Mostrar los hallazgos como JSON</translation>
    </message>
    <message>
        <source>Check the constraints of this profile too</source>
        <translation>Comprobar también las restricciones de este perfil</translation>
    </message>
    <message>
        <source>The model to read</source>
        <translation>El modelo que leer</translation>
    </message>
    <message>
        <source>Where to save it, which may be the same file</source>
        <translation>Dónde guardarlo; puede ser el mismo archivo</translation>
    </message>
    <message>
        <source>The format to save in: xmi, or one that &apos;modelgrove plugins&apos; lists</source>
        <translation>El formato en que guardar: xmi o uno de los que muestra &apos;modelgrove plugins&apos;</translation>
    </message>
    <message>
        <source>Write a copy of this file, with the model&apos;s changes patched in</source>
        <translation>Escribir una copia de este archivo con los cambios del modelo aplicados</translation>
    </message>
    <message>
        <source>The older model</source>
        <translation>El modelo anterior</translation>
    </message>
    <message>
        <source>The newer model</source>
        <translation>El modelo más reciente</translation>
    </message>
    <message>
        <source>Print the differences as JSON</source>
        <translation>Mostrar las diferencias como JSON</translation>
    </message>
    <message>
        <source>A model or a metamodel</source>
        <translation>Un modelo o un metamodelo</translation>
    </message>
    <message>
        <source>What to evaluate</source>
        <translation>Qué evaluar</translation>
    </message>
    <message>
        <source>The ID or the path of &apos;self&apos; (default the first root)</source>
        <translation>El ID o la ruta de &apos;self&apos; (por defecto, la primera raíz)</translation>
    </message>
    <message>
        <source>Print the answer as JSON</source>
        <translation>Mostrar la respuesta como JSON</translation>
    </message>
    <message>
        <source>A model or an exploration</source>
        <translation>Un modelo o una exploración</translation>
    </message>
    <message>
        <source>Print as JSON</source>
        <translation>Mostrar como JSON</translation>
    </message>
    <message>
        <source>A seed model, or a .grove file to continue</source>
        <translation>Un modelo semilla, o un archivo .grove que continuar</translation>
    </message>
    <message>
        <source>The folder for the results</source>
        <translation>La carpeta de los resultados</translation>
    </message>
    <message>
        <source>The search strategy (default map-elites)</source>
        <translation>La estrategia de búsqueda (por defecto, map-elites)</translation>
    </message>
    <message>
        <source>A named set of its parameters, such as paper</source>
        <translation>Un conjunto con nombre de sus parámetros, como paper</translation>
    </message>
    <message>
        <source>One of its parameters, or an option of the file&apos;s format; repeatable</source>
        <translation>Uno de sus parámetros, o una opción del formato del archivo; repetible</translation>
    </message>
    <message>
        <source>A model to steer towards; repeatable</source>
        <translation>Un modelo al que acercarse; repetible</translation>
    </message>
    <message>
        <source>A model to steer away from; repeatable</source>
        <translation>Un modelo del que alejarse; repetible</translation>
    </message>
    <message>
        <source>Dimension ids or Class.feature; X/20 has 20 bins</source>
        <translation>Ids de dimensiones o Clase.característica; X/20 tiene 20 intervalos</translation>
    </message>
    <message>
        <source>Ids that &apos;space&apos; lists, each with an optional =WEIGHT, or none (default all of the profile&apos;s)</source>
        <translation>Ids que muestra &apos;space&apos;, cada uno con un =PESO opcional, o none (por defecto, todos los del perfil)</translation>
    </message>
    <message>
        <source>Keep this object and all below it, by its ID, name or path; repeatable</source>
        <translation>Conservar este objeto y todo lo que contiene, por su ID, nombre o ruta; repetible</translation>
    </message>
    <message>
        <source>Keep all but this object and what is below it; repeatable</source>
        <translation>Conservar todo salvo este objeto y lo que contiene; repetible</translation>
    </message>
    <message>
        <source>Stop after this many candidates (default 10000)</source>
        <translation>Detenerse tras este número de candidatos (por defecto, 10000)</translation>
    </message>
    <message>
        <source>Stop after this time</source>
        <translation>Detenerse tras este tiempo</translation>
    </message>
    <message>
        <source>Stop when every cell is filled</source>
        <translation>Detenerse cuando todas las celdas estén llenas</translation>
    </message>
    <message>
        <source>Stop when this many candidates have been kept</source>
        <translation>Detenerse cuando se haya conservado este número de candidatos</translation>
    </message>
    <message>
        <source>Stop at this mean fitness, where an empty cell counts as 0</source>
        <translation>Detenerse con esta aptitud media; una celda vacía cuenta como 0</translation>
    </message>
    <message>
        <source>Threads to use (default one per core); the results are the same</source>
        <translation>Hilos que usar (por defecto, uno por núcleo); los resultados son los mismos</translation>
    </message>
    <message>
        <source>Do the runs that the folder lacks, and write the report</source>
        <translation>Hacer las ejecuciones que faltan en la carpeta y escribir el informe</translation>
    </message>
    <message>
        <source>Write results.csv and report.html from the stored runs</source>
        <translation>Escribir results.csv y report.html a partir de las ejecuciones guardadas</translation>
    </message>
    <message>
        <source>Count the runs that are done, and say why any failed</source>
        <translation>Contar las ejecuciones terminadas y decir por qué falló alguna</translation>
    </message>
    <message>
        <source>Do the runs that the folder lacks as a Slurm job array</source>
        <translation>Hacer las ejecuciones que faltan en la carpeta como un array de trabajos de Slurm</translation>
    </message>
    <message>
        <source>The experiment, in YAML</source>
        <translation>El experimento, en YAML</translation>
    </message>
    <message>
        <source>Do the runs that have failed again</source>
        <translation>Repetir las ejecuciones fallidas</translation>
    </message>
    <message>
        <source>Do only the I-th of N parts of the runs, from 1</source>
        <translation>Hacer solo la parte I de N de las ejecuciones, desde 1</translation>
    </message>
    <message>
        <source>Runs to do at once (default one per core); the results are the same</source>
        <translation>Ejecuciones simultáneas (por defecto, una por núcleo); los resultados son los mismos</translation>
    </message>
    <message>
        <source>Only store the runs</source>
        <translation>Solo guardar las ejecuciones</translation>
    </message>
    <message>
        <source>Tasks to share the runs among (default up to 100)</source>
        <translation>Tareas entre las que repartir las ejecuciones (por defecto, hasta 100)</translation>
    </message>
    <message>
        <source>Cores for each task (default 1)</source>
        <translation>Núcleos por tarea (por defecto, 1)</translation>
    </message>
    <message>
        <source>An option for sbatch, as in --sbatch=--time=30; repeatable</source>
        <translation>Una opción para sbatch, como en --sbatch=--time=30; repetible</translation>
    </message>
    <message>
        <source>Wait until the report is written</source>
        <translation>Esperar a que se escriba el informe</translation>
    </message>
    <message>
        <source>The experiment&apos;s folder</source>
        <translation>La carpeta del experimento</translation>
    </message>
    <message>
        <source>The hunt, in YAML</source>
        <translation>La caza, en YAML</translation>
    </message>
    <message>
        <source>The folder for the report</source>
        <translation>La carpeta del informe</translation>
    </message>
    <message>
        <source>The strategy (default the file&apos;s, or coevolution)</source>
        <translation>La estrategia (por defecto, la del archivo o coevolution)</translation>
    </message>
    <message>
        <source>One of its parameters; repeatable</source>
        <translation>Uno de sus parámetros; repetible</translation>
    </message>
    <message>
        <source>The budget, in place of the file&apos;s</source>
        <translation>El presupuesto, en lugar del que indica el archivo</translation>
    </message>
    <message>
        <source>Let the simulator that the hunt names run</source>
        <translation>Permitir que se ejecute el simulador que indica la caza</translation>
    </message>
    <message>
        <source>What to make: model, for one of any metamodel, or DOMAIN/NAME</source>
        <translation>Qué crear: model, para un modelo de cualquier metamodelo, o DOMINIO/NOMBRE</translation>
    </message>
    <message>
        <source>Where to save it</source>
        <translation>Dónde guardarlo</translation>
    </message>
    <message>
        <source>A parameter; for model, root=CLASS or size=N objects (default 20); repeatable</source>
        <translation>Un parámetro; para model, root=CLASE o size=N objetos (por defecto, 20); repetible</translation>
    </message>
    <message>
        <source>The format in which a domain&apos;s model is saved (default by the name, else xmi)</source>
        <translation>El formato en que se guarda el modelo de un dominio (por defecto, según el nombre; si no, xmi)</translation>
    </message>
    <message>
        <source>A model or a metamodel that has violations</source>
        <translation>Un modelo o un metamodelo con infracciones</translation>
    </message>
    <message>
        <source>Where to save it repaired; without this, the repairs are only listed</source>
        <translation>Dónde guardarlo reparado; sin esto, solo se enumeran las reparaciones</translation>
    </message>
    <message>
        <source>The number of the repair to save (default 1)</source>
        <translation>El número de la reparación que guardar (por defecto, 1)</translation>
    </message>
    <message>
        <source>Print the repairs as JSON</source>
        <translation>Mostrar las reparaciones como JSON</translation>
    </message>
    <message>
        <source>A model, or an exploration for a contact sheet</source>
        <translation>Un modelo, o una exploración para una hoja de contactos</translation>
    </message>
    <message>
        <source>The file to write: .png, .svg, .pdf, .html, or what the domain offers, such as .gif</source>
        <translation>El archivo que escribir: .png, .svg, .pdf, .html o lo que ofrezca el dominio, como .gif</translation>
    </message>
    <message>
        <source>What to make of a live preview: flipbook, sequence, gif, strip, still, or one of the domain&apos;s</source>
        <translation>Qué crear de una vista previa en vivo: flipbook, sequence, gif, strip, still o un formato del dominio</translation>
    </message>
    <message>
        <source>In pixels</source>
        <translation>En píxeles</translation>
    </message>
    <message>
        <source>The moment to show (default one that shows it well)</source>
        <translation>El instante que mostrar (por defecto, uno en que se vea bien)</translation>
    </message>
    <message>
        <source>An option of the preview, of what is made, or of the file&apos;s format; repeatable</source>
        <translation>Una opción de la vista previa, de lo que se crea o del formato del archivo; repetible</translation>
    </message>
    <message>
        <source>A CSV file with the columns problem, strategy, run and value</source>
        <translation>Un archivo CSV con las columnas problem, strategy, run y value</translation>
    </message>
    <message>
        <source>The column to test (default value)</source>
        <translation>La columna que analizar (por defecto, value)</translation>
    </message>
    <message>
        <source>Call the strategy with smaller values better</source>
        <translation>Considerar mejor la estrategia con valores menores</translation>
    </message>
    <message>
        <source>The decimal mark, where the file leaves it open</source>
        <translation>El separador decimal, si el archivo no lo deja claro</translation>
    </message>
    <message>
        <source>One of: list, add URI PATH, remove URI. A URI or nsURI leads to a file, a prefix to a folder</source>
        <translation>Uno de: list, add URI RUTA, remove URI. Un URI o nsURI lleva a un archivo; un prefijo, a una carpeta</translation>
    </message>
    <message>
        <source>Print the list as JSON</source>
        <translation>Mostrar la lista como JSON</translation>
    </message>
    <message>
        <source>Check models and metamodels</source>
        <translation>Comprobar modelos y metamodelos</translation>
    </message>
    <message>
        <source>Open a model and save it</source>
        <translation>Abrir un modelo y guardarlo</translation>
    </message>
    <message>
        <source>List how two models differ</source>
        <translation>Enumerar las diferencias entre dos modelos</translation>
    </message>
    <message>
        <source>Evaluate OCL on a model</source>
        <translation>Evaluar OCL sobre un modelo</translation>
    </message>
    <message>
        <source>List what may vary in a model, and its dimensions</source>
        <translation>Enumerar lo que puede variar en un modelo, y sus dimensiones</translation>
    </message>
    <message>
        <source>Grow variants of a model</source>
        <translation>Cultivar variantes de un modelo</translation>
    </message>
    <message>
        <source>Compare strategies</source>
        <translation>Comparar estrategias</translation>
    </message>
    <message>
        <source>Find the elements that make a game go wrong</source>
        <translation>Encontrar los elementos que hacen fallar un juego</translation>
    </message>
    <message>
        <source>Make a valid model from a metamodel, or with a domain&apos;s generator</source>
        <translation>Crear un modelo válido a partir de un metamodelo o con el generador de un dominio</translation>
    </message>
    <message>
        <source>Find the smallest changes that make a model valid</source>
        <translation>Encontrar los cambios mínimos que hacen válido un modelo</translation>
    </message>
    <message>
        <source>Draw a model or an exploration</source>
        <translation>Dibujar un modelo o una exploración</translation>
    </message>
    <message>
        <source>Test whether strategies differ</source>
        <translation>Comprobar si las estrategias difieren</translation>
    </message>
    <message>
        <source>Remember which files URIs stand for</source>
        <translation>Recordar a qué archivos corresponden los URI</translation>
    </message>
    <message>
        <source>List the plugins and their parameters</source>
        <translation>Enumerar los plugins y sus parámetros</translation>
    </message>
    <message>
        <source>Modelgrove grows variants of Ecore models. Without a command, it opens the workbench.</source>
        <translation>Modelgrove cultiva variantes de modelos Ecore. Sin un comando, abre el entorno de trabajo.</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Mostrar la versión</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Mostrar esta ayuda</translation>
    </message>
    <message>
        <source>Models, metamodels, explorations or a folder to open</source>
        <translation>Modelos, metamodelos, exploraciones o una carpeta que abrir</translation>
    </message>
    <message>
        <source>%1 (see &apos;%2&apos;)</source>
        <translation>%1 (consulte &apos;%2&apos;)</translation>
    </message>
    <message>
        <source>the command &apos;%1&apos; must come first, before its options</source>
        <translation>el comando &apos;%1&apos; debe ir primero, antes de sus opciones</translation>
    </message>
    <message>
        <source>several objects are called &apos;%1&apos;; give an ID, or a path such as //@states.0</source>
        <translation>varios objetos se llaman &apos;%1&apos;; indique un ID o una ruta como //@states.0</translation>
    </message>
    <message>
        <source>no object has the ID, name or path &apos;%1&apos;</source>
        <translation>ningún objeto tiene el ID, el nombre o la ruta &apos;%1&apos;</translation>
    </message>
    <message>
        <source>no object has the ID, name or path &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>ningún objeto tiene el ID, el nombre o la ruta &apos;%1&apos;; ¿quiso decir &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>the seed is not valid, and its variants may keep its violations; &apos;modelgrove validate&apos; lists all that is wrong, starting with: %1</source>
        <translation>la semilla no es válida, y sus variantes pueden conservar sus infracciones; &apos;modelgrove validate&apos; enumera todo lo que está mal, empezando por: %1</translation>
    </message>
    <message>
        <source>the range of %1 is widened to %2..%3 to take in the seed; a constraint would enforce it</source>
        <translation>el rango de %1 se amplía a %2..%3 para incluir la semilla; una restricción lo haría obligatorio</translation>
    </message>
    <message>
        <source>an exploration keeps its own random seed, %1; --seed is ignored</source>
        <translation>una exploración conserva su propia semilla aleatoria, %1; se ignora --seed</translation>
    </message>
    <message>
        <source>the results would replace this seed and the exploration that it came from; choose another --out, or continue exploration.grove with this file as a --favourite</source>
        <translation>los resultados reemplazarían esta semilla y la exploración de la que procede; elija otro --out, o continúe exploration.grove con este archivo como --favourite</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) stayed empty. %1</source>
        <translation>
            <numerusform>%n celda quedó vacía. %1</numerusform>
            <numerusform>%n celdas quedaron vacías. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the strategy &apos;%1&apos; evolves players and scenarios for a game, not variants of one model; use &apos;modelgrove locate-bugs HUNT.yaml --out DIR&apos;</source>
        <translation>la estrategia &apos;%1&apos; hace evolucionar jugadores y escenarios de un juego, no variantes de un modelo; use &apos;modelgrove locate-bugs CAZA.yaml --out DIR&apos;</translation>
    </message>
    <message>
        <source>%1; what was found before that is saved</source>
        <translation>%1; se guardó lo encontrado hasta entonces</translation>
    </message>
    <message>
        <source>Interrupted; what was found so far is saved.</source>
        <translation>Interrumpido; se guardó lo encontrado hasta ahora.</translation>
    </message>
    <message>
        <source>The goal was not reached; --evaluations allows a longer search.</source>
        <translation>No se alcanzó la meta; --evaluations permite una búsqueda más larga.</translation>
    </message>
    <message>
        <source>%1 of %2 runs done</source>
        <translation>%1 de %2 ejecuciones terminadas</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 con fallos</translation>
    </message>
    <message>
        <source>%1 outdated</source>
        <translation>%1 sin actualizar</translation>
    </message>
    <message>
        <source>%1 not yet run</source>
        <translation>%1 sin ejecutar</translation>
    </message>
    <message>
        <source>--out needs the name of a folder</source>
        <translation>--out necesita el nombre de una carpeta</translation>
    </message>
    <message>
        <source>--shard cannot be &apos;%1&apos;; it takes I/N, with I from 1 to N</source>
        <translation>--shard no puede ser &apos;%1&apos;; admite I/N, con I de 1 a N</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>%1 de %2 ejecuciones</translation>
    </message>
    <message>
        <source>Runs that failed before were left as they are; --retry-failed runs them again, and &apos;experiment status&apos; says why they failed.</source>
        <translation>Las ejecuciones que ya habían fallado se dejaron como estaban; --retry-failed las repite, y &apos;experiment status&apos; dice por qué fallaron.</translation>
    </message>
    <message>
        <source>Interrupted; the same command goes on from here.</source>
        <translation>Interrumpido; el mismo comando continúa desde aquí.</translation>
    </message>
    <message numerus="yes">
        <source>Slurm has %n task(s) in the state %1</source>
        <translation>
            <numerusform>Slurm tiene %n tarea en el estado %1</numerusform>
            <numerusform>Slurm tiene %n tareas en el estado %1</numerusform>
        </translation>
    </message>
    <message>
        <source>No run is due, so nothing was submitted.</source>
        <translation>No hay ejecuciones pendientes, así que no se envió nada.</translation>
    </message>
    <message>
        <source>Submitted job %1 (runs: %2, tasks: %3)</source>
        <translation>Trabajo %1 enviado (ejecuciones: %2, tareas: %3)</translation>
    </message>
    <message>
        <source>a worker is started by &apos;experiment run&apos;</source>
        <translation>los procesos de trabajo los inicia &apos;experiment run&apos;</translation>
    </message>
    <message>
        <source>&apos;experiment&apos; needs one of: run, report, status, submit</source>
        <translation>&apos;experiment&apos; necesita uno de: run, report, status, submit</translation>
    </message>
    <message>
        <source>--set takes NAME=VALUE, not &apos;%1&apos;</source>
        <translation>--set admite NOMBRE=VALOR, no &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this is an exploration, not a model; &apos;modelgrove evolve --evaluations 0&apos; writes out its models</source>
        <translation>esto es una exploración, no un modelo; &apos;modelgrove evolve --evaluations 0&apos; escribe sus modelos</translation>
    </message>
    <message>
        <source>there is no level %1, because this file holds only one</source>
        <translation>no hay nivel %1, porque este archivo solo contiene uno</translation>
    </message>
    <message>
        <source>name the root&apos;s class with --set root=CLASS</source>
        <translation>indique la clase de la raíz con --set root=CLASE</translation>
    </message>
    <message>
        <source>name the root&apos;s class with --set root=CLASS; it may be one of: %1</source>
        <translation>indique la clase de la raíz con --set root=CLASE; puede ser una de: %1</translation>
    </message>
    <message>
        <source>the generator &apos;%1&apos;</source>
        <translation>el generador &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the plugin for %1 is not installed properly</source>
        <translation>el plugin de %1 no está bien instalado</translation>
    </message>
    <message>
        <source>there is no generator &apos;%1&apos;; the generators are: %2</source>
        <translation>no existe el generador &apos;%1&apos;; los generadores son: %2</translation>
    </message>
    <message>
        <source>the generator &apos;model&apos; needs a metamodel; name it with -m</source>
        <translation>el generador &apos;model&apos; necesita un metamodelo; indíquelo con -m</translation>
    </message>
    <message>
        <source>the generator &apos;model&apos; has no parameter &apos;%1&apos;; it has: %2</source>
        <translation>el generador &apos;model&apos; no tiene el parámetro &apos;%1&apos;; tiene: %2</translation>
    </message>
    <message>
        <source>%1: %2 (not confirmed)</source>
        <translation>%1: %2 (sin confirmar)</translation>
    </message>
    <message>
        <source>scenario</source>
        <translation>escenario</translation>
    </message>
    <message>
        <source>player</source>
        <translation>jugador</translation>
    </message>
    <message>
        <source>suspect</source>
        <translation>sospechoso</translation>
    </message>
    <message>
        <source>Playing duels</source>
        <translation>Jugando duelos</translation>
    </message>
    <message>
        <source>the part of Modelgrove that draws cannot be loaded: %1</source>
        <translation>no se puede cargar la parte de Modelgrove que dibuja: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor a command; the commands are: %2</source>
        <translation>&apos;%1&apos; no es un archivo ni un comando; los comandos son: %2</translation>
    </message>
    <message>
        <source>the workbench needs a display, and there is none; &apos;modelgrove --help&apos; lists the commands that work without</source>
        <translation>el entorno de trabajo necesita una pantalla, y no hay ninguna; &apos;modelgrove --help&apos; enumera los comandos que funcionan sin ella</translation>
    </message>
    <message>
        <source>see &apos;modelgrove render --help&apos; for how to use this command</source>
        <translation>consulte &apos;modelgrove render --help&apos; para saber cómo usar este comando</translation>
    </message>
    <message>
        <source>an internal fault ended the command: %1</source>
        <translation>un fallo interno puso fin al comando: %1</translation>
    </message>
    <message>
        <source>a mapping needs both a URI and the file or folder that it stands for</source>
        <translation>una asignación necesita un URI y el archivo o la carpeta a que corresponde</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be mapped here, because there is no such file or folder</source>
        <translation>no se puede asignar &apos;%1&apos; aquí, porque no existe ese archivo o carpeta</translation>
    </message>
    <message>
        <source>There are no mappings. &apos;modelgrove map add URI PATH&apos; adds one.</source>
        <translation>No hay asignaciones. &apos;modelgrove map add URI RUTA&apos; añade una.</translation>
    </message>
    <message>
        <source>--map cannot be &apos;%1&apos;; it takes URI=PATH</source>
        <translation>--map no puede ser &apos;%1&apos;; admite URI=RUTA</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not mapped; &apos;modelgrove map list&apos; shows what is</source>
        <translation>&apos;%1&apos; no tiene asignación; &apos;modelgrove map list&apos; muestra las que hay</translation>
    </message>
    <message>
        <source>&apos;map&apos; takes one of these: list, add URI PATH, remove URI</source>
        <translation>&apos;map&apos; admite uno de estos: list, add URI RUTA, remove URI</translation>
    </message>
    <message>
        <source>%1: %2; default %3</source>
        <translation>%1: %2; por defecto, %3</translation>
    </message>
    <message>
        <source>generator %1: %2</source>
        <translation>generador %1: %2</translation>
    </message>
    <message>
        <source>preset %1: %2</source>
        <translation>preajuste %1: %2</translation>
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
        <translation>el modelo no tiene el objeto &apos;%1&apos;; --on admite un ID o una ruta como //@parts.0</translation>
    </message>
    <message>
        <source>the query has no answer: %1</source>
        <translation>la consulta no tiene respuesta: %1</translation>
    </message>
    <message>
        <source>the answer is invalid: %1</source>
        <translation>la respuesta es invalid: %1</translation>
    </message>
    <message>
        <source>--size cannot be &apos;%1&apos;; it takes WxH, such as 800x600, each from %2 to %3</source>
        <translation>--size no puede ser &apos;%1&apos;; admite ANCHOxALTO, como 800x600, cada uno de %2 a %3</translation>
    </message>
    <message>
        <source>previews are written as PNG, so the name must end in .png</source>
        <translation>las vistas previas se escriben como PNG, así que el nombre debe terminar en .png</translation>
    </message>
    <message>
        <source>OpenGL is not available, so the picture was drawn without it</source>
        <translation>OpenGL no está disponible, así que la imagen se dibujó sin él</translation>
    </message>
    <message>
        <source>for the profile&apos;s preview, the name must end in .png or %1</source>
        <translation>para la vista previa del perfil, el nombre debe terminar en .png o %1</translation>
    </message>
    <message>
        <source>for &apos;%1&apos;, the name must end in .%2</source>
        <translation>para &apos;%1&apos;, el nombre debe terminar en .%2</translation>
    </message>
    <message>
        <source>--format is for a model with a preview of its domain</source>
        <translation>--format es para un modelo con vista previa de su dominio</translation>
    </message>
    <message>
        <source>--format cannot be &apos;%1&apos;; for this model it takes: %2</source>
        <translation>--format no puede ser &apos;%1&apos;; para este modelo admite: %2</translation>
    </message>
    <message>
        <source>the name of a picture must end in one of: %1</source>
        <translation>el nombre de una imagen debe terminar en uno de: %1</translation>
    </message>
    <message>
        <source>only the preview of a profile can be written as HTML</source>
        <translation>solo la vista previa de un perfil se puede escribir como HTML</translation>
    </message>
    <message>
        <source>this rendering</source>
        <translation>este renderizado</translation>
    </message>
    <message>
        <source>an exploration gives a contact sheet, which takes neither --format nor --set</source>
        <translation>una exploración da una hoja de contactos, que no admite --format ni --set</translation>
    </message>
    <message numerus="yes">
        <source>Repair %1 removes %2 of %n violation(s):</source>
        <translation>
            <numerusform>La reparación %1 elimina %2 de %n infracción:</numerusform>
            <numerusform>La reparación %1 elimina %2 de %n infracciones:</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to repair.</source>
        <translation>No hay nada que reparar.</translation>
    </message>
    <message numerus="yes">
        <source>No repair was found for the %n violation(s); &apos;modelgrove validate&apos; lists them.</source>
        <translation>
            <numerusform>No se encontró reparación para %n infracción; &apos;modelgrove validate&apos; la muestra.</numerusform>
            <numerusform>No se encontró reparación para las %n infracciones; &apos;modelgrove validate&apos; las enumera.</numerusform>
        </translation>
    </message>
    <message>
        <source>there is no repair %1; the last is %2</source>
        <translation>no existe la reparación %1; la última es la %2</translation>
    </message>
    <message>
        <source>clamped</source>
        <translation>acotado</translation>
    </message>
    <message>
        <source>widened to take in the seed</source>
        <translation>ampliado para incluir la semilla</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>bloqueado</translation>
    </message>
    <message>
        <source>switched off by a mode</source>
        <translation>desactivado por un modo</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>left alone, and unique on new objects</source>
        <translation>no se modifica, y es único en los objetos nuevos</translation>
    </message>
    <message>
        <source>no value has been seen</source>
        <translation>no se ha visto ningún valor</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>links</source>
        <translation>enlaces</translation>
    </message>
    <message>
        <source>children</source>
        <translation>hijos</translation>
    </message>
    <message>
        <source>Values that may vary (%1):</source>
        <translation>Valores que pueden variar (%1):</translation>
    </message>
    <message>
        <source>Texts and structure (%1):</source>
        <translation>Textos y estructura (%1):</translation>
    </message>
    <message>
        <source>%1 (switched off)</source>
        <translation>%1 (desactivado)</translation>
    </message>
    <message>
        <source>Habits of this model, which variants keep up (%1):</source>
        <translation>Hábitos de este modelo, que las variantes mantienen (%1):</translation>
    </message>
    <message>
        <source>Constraints of the profile (%1):</source>
        <translation>Restricciones del perfil (%1):</translation>
    </message>
    <message>
        <source>Dimensions, with this model&apos;s value and their bins (%1):</source>
        <translation>Dimensiones, con el valor de este modelo y sus intervalos (%1):</translation>
    </message>
    <message>
        <source>Likeness to the favourites, or to the seed while there are none</source>
        <translation>Parecido con los favoritos, o con la semilla mientras no haya ninguno</translation>
    </message>
    <message>
        <source>Objectives (%1):</source>
        <translation>Objetivos (%1):</translation>
    </message>
    <message>
        <source>Parameters of this kind of model, for --set (%1):</source>
        <translation>Parámetros de este tipo de modelo, para --set (%1):</translation>
    </message>
    <message>
        <source>Axes: %1</source>
        <translation>Ejes: %1</translation>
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
        <translation>También se aprendió de: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Nota: %1</translation>
    </message>
    <message>
        <source>Less is better on %1, so those values are negated in the tests across problems.</source>
        <translation>En %1 menos es mejor, así que esos valores cambian de signo en las pruebas entre problemas.</translation>
    </message>
    <message>
        <source>Blocked by problem and run</source>
        <translation>En bloques por problema y ejecución</translation>
    </message>
    <message>
        <source>Blocked by problem, on the means of the runs</source>
        <translation>En bloques por problema, con las medias de las ejecuciones</translation>
    </message>
    <message>
        <source>Problem %1</source>
        <translation>Problema %1</translation>
    </message>
    <message>
        <source>it has %1 results after %2 evaluations</source>
        <translation>tiene %1 resultados tras %2 evaluaciones</translation>
    </message>
    <message>
        <source>two runs from one random seed differ; take all chance from the Random that you are given, and let no order depend on addresses</source>
        <translation>dos ejecuciones con la misma semilla aleatoria difieren; tome todo el azar del Random que recibe, y no deje que ningún orden dependa de direcciones de memoria</translation>
    </message>
    <message>
        <source>runs from two random seeds are the same</source>
        <translation>las ejecuciones con dos semillas aleatorias distintas son iguales</translation>
    </message>
    <message>
        <source>a run that was saved and opened differs from an unbroken one; save() and restore() must cover all that the strategy remembers, also in the middle of a batch</source>
        <translation>una ejecución guardada y reabierta difiere de una ininterrumpida; save() y restore() deben cubrir todo lo que recuerda la estrategia, incluso a mitad de un lote</translation>
    </message>
    <message>
        <source>its results are all the same</source>
        <translation>todos sus resultados son iguales</translation>
    </message>
    <message>
        <source>a result breaks a lock; reconsider() must pass every individual that it keeps through adopt()</source>
        <translation>un resultado incumple un bloqueo; reconsider() debe pasar por adopt() cada individuo que conserve</translation>
    </message>
    <message>
        <source>a result breaks a rule that the seed keeps</source>
        <translation>un resultado incumple una regla que la semilla cumple</translation>
    </message>
    <message>
        <source>it has no results after it has stopped</source>
        <translation>no tiene resultados después de detenerse</translation>
    </message>
    <message>
        <source>it ended before it was asked to. %1</source>
        <translation>terminó antes de que se le pidiera. %1</translation>
    </message>
    <message>
        <source>it was asked to stop after %1 evaluations, and went on to %2</source>
        <translation>se le pidió detenerse tras %1 evaluaciones, y siguió hasta %2</translation>
    </message>
    <message>
        <source>Checks that a strategy repeats, resumes, keeps locks and stops, with each of its presets.</source>
        <translation>Comprueba que una estrategia es repetible, se reanuda, respeta los bloqueos y se detiene, con cada uno de sus preajustes.</translation>
    </message>
    <message>
        <source>A plugin&apos;s file, or the id of a strategy.</source>
        <translation>El archivo de un plugin, o el id de una estrategia.</translation>
    </message>
    <message>
        <source>Seed models. Without any, the examples serve.</source>
        <translation>Modelos semilla. Si no hay ninguno, se usan los ejemplos.</translation>
    </message>
    <message>
        <source>A metamodel that is not found by itself; repeatable.</source>
        <translation>Un metamodelo que no se encuentra automáticamente; repetible.</translation>
    </message>
    <message>
        <source>In place of the profile beside the metamodel.</source>
        <translation>En lugar del perfil que está junto al metamodelo.</translation>
    </message>
    <message>
        <source>Objectives to search by.</source>
        <translation>Objetivos que guían la búsqueda.</translation>
    </message>
    <message>
        <source>Let the profile&apos;s commands run.</source>
        <translation>Permitir que se ejecuten los comandos del perfil.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostrar esta ayuda.</translation>
    </message>
    <message>
        <source>this is not a strategy plugin</source>
        <translation>esto no es un plugin de estrategia</translation>
    </message>
    <message>
        <source>the examples are not installed, so name a model</source>
        <translation>los ejemplos no están instalados, así que indique un modelo</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
    <message>
        <source>the clipboard holds no objects: %1</source>
        <translation>el portapapeles no contiene objetos: %1</translation>
    </message>
    <message>
        <source>%1 has no place for %2</source>
        <translation>%1 no tiene lugar para %2</translation>
    </message>
    <message>
        <source>%1 (unknown)</source>
        <translation>%1 (desconocido)</translation>
    </message>
    <message>
        <source>%1: %2 at %3</source>
        <translation>%1: %2 en %3</translation>
    </message>
    <message>
        <source>Runs finished: %L1 of %L2</source>
        <translation>Ejecuciones terminadas: %L1 de %L2</translation>
    </message>
    <message>
        <source>Failed: %L1</source>
        <translation>Fallidas: %L1</translation>
    </message>
    <message>
        <source>The results cannot be read.</source>
        <translation>No se pueden leer los resultados.</translation>
    </message>
    <message>
        <source>Reading the results…</source>
        <translation>Leyendo los resultados…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>Runs: %L1</source>
        <translation>Ejecuciones: %L1</translation>
    </message>
    <message>
        <source>Results go into %1</source>
        <translation>Los resultados van a %1</translation>
    </message>
    <message>
        <source>New experiment</source>
        <translation>Nuevo experimento</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reanudar</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ejecutar</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Deteniendo…</translation>
    </message>
    <message>
        <source>Choose the Folder for the Results</source>
        <translation>Elegir la carpeta de resultados</translation>
    </message>
    <message>
        <source>Export the Report</source>
        <translation>Exportar el informe</translation>
    </message>
    <message>
        <source>report.html, the figures and the tables are in %1.</source>
        <translation>report.html, las figuras y las tablas están en %1.</translation>
    </message>
    <message>
        <source>Save the Experiment, Without the File&apos;s Comments</source>
        <translation>Guardar el experimento, sin los comentarios del archivo</translation>
    </message>
    <message>
        <source>Save the Experiment</source>
        <translation>Guardar el experimento</translation>
    </message>
    <message>
        <source>Experiments (*.yaml *.yml)</source>
        <translation>Experimentos (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>¿Guardar los cambios de %1?</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;No guardar</translation>
    </message>
    <message>
        <source>Give every problem and strategy a name.</source>
        <translation>Dé un nombre a cada problema y estrategia.</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; is used twice.</source>
        <translation>El nombre &apos;%1&apos; se usa dos veces.</translation>
    </message>
    <message>
        <source>Every strategy is run on every problem, once for each random seed and on the same budget.</source>
        <translation>Cada estrategia se ejecuta en cada problema, una vez por semilla aleatoria y con el mismo presupuesto.</translation>
    </message>
    <message>
        <source>Add Problem</source>
        <translation>Añadir problema</translation>
    </message>
    <message>
        <source>Add Strategy</source>
        <translation>Añadir estrategia</translation>
    </message>
    <message>
        <source>By default, the name of the file</source>
        <translation>Por defecto, el nombre del archivo</translation>
    </message>
    <message>
        <source>The runs of each strategy on each problem. Tests need five or more.</source>
        <translation>Las ejecuciones de cada estrategia en cada problema. Las pruebas necesitan cinco o más.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Random seeds</source>
        <translation>Semillas aleatorias</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>Desde un archivo…</translation>
    </message>
    <message>
        <source>Start the runs from a model in any known format</source>
        <translation>Iniciar las ejecuciones desde un modelo en cualquier formato conocido</translation>
    </message>
    <message>
        <source>Choose Seed Models</source>
        <translation>Elegir modelos semilla</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>Ejemplo: %1</translation>
    </message>
    <message>
        <source>Take this out of the experiment</source>
        <translation>Quitar del experimento</translation>
    </message>
    <message>
        <source>Add a problem: a model for the runs to start from.</source>
        <translation>Añada un problema: un modelo del que partan las ejecuciones.</translation>
    </message>
    <message>
        <source>Add the strategies that you want to compare.</source>
        <translation>Añada las estrategias que quiera comparar.</translation>
    </message>
    <message>
        <source>What the strategies are to improve</source>
        <translation>Lo que deben mejorar las estrategias</translation>
    </message>
    <message>
        <source>The dimensions of the archive that measures coverage and QD score</source>
        <translation>Las dimensiones del repertorio que mide la cobertura y la puntuación QD</translation>
    </message>
    <message>
        <source>Name in the report</source>
        <translation>Nombre en el informe</translation>
    </message>
    <message>
        <source>The most telling measure</source>
        <translation>La medida más reveladora</translation>
    </message>
    <message>
        <source>Archive axes</source>
        <translation>Ejes del repertorio</translation>
    </message>
    <message>
        <source>Compare by</source>
        <translation>Comparar por</translation>
    </message>
    <message>
        <source>QD offset</source>
        <translation>Base de QD</translation>
    </message>
    <message>
        <source>A fitness that every variant beats. A cell adds to the QD score by how far it does.</source>
        <translation>Una aptitud que toda variante supera. Cada celda suma a la puntuación QD el margen con que la supera.</translation>
    </message>
    <message>
        <source>The worst value of each objective, such as 0; 250</source>
        <translation>El peor valor de cada objetivo, como 0; 250</translation>
    </message>
    <message>
        <source>Hypervolume from</source>
        <translation>Hipervolumen desde</translation>
    </message>
    <message>
        <source>Profile…</source>
        <translation>Perfil…</translation>
    </message>
    <message>
        <source>Use another profile than the one beside the metamodel</source>
        <translation>Usar un perfil distinto del que está junto al metamodelo</translation>
    </message>
    <message>
        <source>Profiles (*.yaml *.yml)</source>
        <translation>Perfiles (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Metamodel…</source>
        <translation>Metamodelo…</translation>
    </message>
    <message>
        <source>Name a metamodel that is not found by itself</source>
        <translation>Indicar un metamodelo que no se encuentra automáticamente</translation>
    </message>
    <message>
        <source>Metamodels (*.ecore)</source>
        <translation>Metamodelos (*.ecore)</translation>
    </message>
    <message>
        <source>evaluations</source>
        <translation>evaluaciones</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>Unit of the budget</source>
        <translation>Unidad del presupuesto</translation>
    </message>
    <message>
        <source>A simulated designer stars variants</source>
        <translation>Un diseñador simulado destaca variantes</translation>
    </message>
    <message>
        <source>It stands in for the person, so that interactive strategies can be compared</source>
        <translation>Sustituye a la persona, para poder comparar estrategias interactivas</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>Target…</source>
        <translation>Ideal…</translation>
    </message>
    <message>
        <source>The model that it has in mind; else each run draws one</source>
        <translation>El modelo que tiene en mente; si no, cada ejecución sortea uno</translation>
    </message>
    <message>
        <source>Choose the Designer&apos;s Target</source>
        <translation>Elegir el ideal del diseñador</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>ideal %1</translation>
    </message>
    <message>
        <source>Error in %1: %2</source>
        <translation>Error en %1: %2</translation>
    </message>
    <message>
        <source>Similarity to the seed</source>
        <translation>Similitud con la semilla</translation>
    </message>
    <message>
        <source>None, so no coverage or QD score</source>
        <translation>Ninguno: sin cobertura ni puntuación QD</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>Save the Figure</source>
        <translation>Guardar la figura</translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation>SVG (*.svg)</translation>
    </message>
    <message>
        <source>Save SVG…</source>
        <translation>Guardar SVG…</translation>
    </message>
    <message>
        <source>Save this figure for print</source>
        <translation>Guardar esta figura para imprimirla</translation>
    </message>
    <message>
        <source>The table is on the clipboard.</source>
        <translation>La tabla está en el portapapeles.</translation>
    </message>
    <message>
        <source>Copy CSV</source>
        <translation>Copiar CSV</translation>
    </message>
    <message>
        <source>Copy this table with its numbers in full</source>
        <translation>Copiar esta tabla con sus números completos</translation>
    </message>
    <message>
        <source>Copy LaTeX</source>
        <translation>Copiar LaTeX</translation>
    </message>
    <message>
        <source>Copy this table for a paper</source>
        <translation>Copiar esta tabla para un artículo</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open this model in a tab</source>
        <translation>Abrir este modelo en una pestaña</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>No preset</source>
        <translation>Sin preajuste</translation>
    </message>
    <message>
        <source>Preset: %1</source>
        <translation>Preajuste: %1</translation>
    </message>
    <message>
        <source>Set values, or list several to compare them</source>
        <translation>Fijar valores, o indicar varios para compararlos</translation>
    </message>
    <message>
        <source>Several values with spaces between them, such as 0.1 0.3, are each tried.</source>
        <translation>Si hay varios valores separados por espacios, como 0.1 0.3, se prueba cada uno.</translation>
    </message>
    <message>
        <source>these values make more than %1 combinations</source>
        <translation>estos valores dan más de %1 combinaciones</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Error: %1</translation>
    </message>
    <message>
        <source>%1 variants</source>
        <translation>%1 variantes</translation>
    </message>
    <message>
        <source>How long to evolve</source>
        <translation>Cuánto tiempo evolucionar</translation>
    </message>
    <message>
        <source>How many variants each press of Evolve tries</source>
        <translation>Cuántas variantes se prueban cada vez que se presiona Evolucionar</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>Padres</translation>
    </message>
    <message>
        <source>Star one or several. With none, Evolve breeds from the selected variant.</source>
        <translation>Destaque una o varias. Si no, Evolucionar cría a partir de la variante seleccionada.</translation>
    </message>
    <message>
        <source>A parent of the next generation</source>
        <translation>Un padre de la próxima generación</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>Set variants aside to return to them.</source>
        <translation>Aparte variantes para volver a ellas.</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Star the ones you like, then press Evolve for more like them.</source>
        <translation>Destaque las que le gusten.</translation>
    </message>
    <message>
        <source>Star one to move on from it, or press Evolve for another.</source>
        <translation>Destaque una para seguir desde ella, o presione Evolucionar para ver otra.</translation>
    </message>
    <message>
        <source>It takes too many steps to be worked out for every variant.</source>
        <translation>Requiere demasiados pasos para calcularse en cada variante.</translation>
    </message>
    <message>
        <source>It cannot be worked out: %1</source>
        <translation>No se puede calcular: %1</translation>
    </message>
    <message>
        <source>It must give a number or a boolean, and it gives %1.</source>
        <translation>Debe dar un número o un booleano, y da %1.</translation>
    </message>
    <message>
        <source>It has no value on the selected variant: %1</source>
        <translation>No tiene valor en la variante seleccionada: %1</translation>
    </message>
    <message>
        <source>On the selected variant it is %1.</source>
        <translation>En la variante seleccionada vale %1.</translation>
    </message>
    <message>
        <source>The selected variant has no %1 to try it on.</source>
        <translation>La variante seleccionada no tiene ningún objeto %1 con el que probar.</translation>
    </message>
    <message>
        <source>It holds in the selected variant, for %L1 of %L1 objects.</source>
        <translation>Se cumple en la variante seleccionada, en %L1 de %L1 objetos.</translation>
    </message>
    <message>
        <source>In the selected variant it fails for %L1 of %L2 objects, such as %3.</source>
        <translation>En la variante seleccionada falla en %L1 de %L2 objetos, como %3.</translation>
    </message>
    <message>
        <source>Locked, with all that is in it</source>
        <translation>Bloqueado, con todo su contenido</translation>
    </message>
    <message>
        <source>Locked, because it lies in a locked element</source>
        <translation>Bloqueado, porque está en un elemento bloqueado</translation>
    </message>
    <message>
        <source>Locked; what is in it may vary</source>
        <translation>Bloqueado; su contenido puede variar</translation>
    </message>
    <message>
        <source>Nothing varies but this</source>
        <translation>Solo varía esto</translation>
    </message>
    <message>
        <source>Locked, because only another element varies</source>
        <translation>Bloqueado, porque solo varía otro elemento</translation>
    </message>
    <message>
        <source>Some of its features are locked or clamped</source>
        <translation>Algunas de sus características están bloqueadas o acotadas</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Bloquear</translation>
    </message>
    <message>
        <source>Lock with &amp;Contents</source>
        <translation>Bloquear con el &amp;contenido</translation>
    </message>
    <message>
        <source>Lock a &amp;Feature</source>
        <translation>Bloquear &amp;una característica</translation>
    </message>
    <message>
        <source>&amp;Unlock</source>
        <translation>&amp;Desbloquear</translation>
    </message>
    <message>
        <source>Vary &amp;Only This</source>
        <translation>Variar &amp;solo esto</translation>
    </message>
    <message>
        <source>Vary the &amp;Rest Too</source>
        <translation>Variar también el &amp;resto</translation>
    </message>
    <message>
        <source>Lock &amp;Here</source>
        <translation>Bloquear &amp;aquí</translation>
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
        <translation>Variar solo %1</translation>
    </message>
    <message>
        <source>Vary the Other Features Too</source>
        <translation>Variar también las demás características</translation>
    </message>
    <message>
        <source>the metamodel no longer has %1</source>
        <translation>el metamodelo ya no tiene %1</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2 a %3</translation>
    </message>
    <message>
        <source>Write Ranges into the Metamodel</source>
        <translation>Escribir rangos en el metamodelo</translation>
    </message>
    <message>
        <source>Add these ranges to %1 as annotations?

%2

Nothing else in it changes. Once it is saved, the models that use it are read anew: they lose their undo history, and their explorations start again.</source>
        <translation>¿Añadir estos rangos a %1 como anotaciones?

%2

No cambia nada más en él. Una vez guardado, los modelos que lo usan se vuelven a leer: pierden su historial de deshacer, y sus exploraciones empiezan de nuevo.</translation>
    </message>
    <message>
        <source>&amp;Write</source>
        <translation>&amp;Escribir</translation>
    </message>
    <message>
        <source>no range was written, because %1</source>
        <translation>no se escribió ningún rango, porque %1</translation>
    </message>
    <message>
        <source>There is no range to write. Only those that are inferred or in the profile are written, and never into a metamodel that comes with Modelgrove.</source>
        <translation>No hay ningún rango que escribir. Solo se escriben los inferidos o los del perfil, y nunca en un metamodelo incluido con Modelgrove.</translation>
    </message>
    <message>
        <source>Write Ranges</source>
        <translation>Escribir rangos</translation>
    </message>
    <message>
        <source>The ranges are in the tab of %1. Save it to keep them.</source>
        <translation>Los rangos están en la pestaña de %1. Guárdela para conservarlos.</translation>
    </message>
    <message>
        <source>The ranges were written into %1.</source>
        <translation>Los rangos se escribieron en %1.</translation>
    </message>
    <message>
        <source>Update Links</source>
        <translation>Actualizar enlaces</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Export Pictures and Media</source>
        <translation>Exportar imágenes y medios</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>Qué exportar</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>This kind of model has no pictures or media of its own to export.</source>
        <translation>Este tipo de modelo no tiene imágenes ni medios propios que exportar.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Save the replay as a GIF, a film strip or pictures</source>
        <translation>Guardar la repetición como GIF, tira de fotogramas o imágenes</translation>
    </message>
    <message>
        <source>Scenario: %1</source>
        <translation>Escenario: %1</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Jugador: %1</translation>
    </message>
    <message>
        <source>Trace: %1</source>
        <translation>Traza: %1</translation>
    </message>
    <message>
        <source>This game has no replay here. To see the duel in it, use the seed %1.</source>
        <translation>Este juego no tiene repetición aquí. Para ver el duelo en él, use la semilla %1.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Drag to orbit, turn the wheel to zoom, and double-click to reset</source>
        <translation>Arrastre para orbitar, gire la rueda para hacer zoom y haga doble clic para restablecer</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Black</source>
        <translation>&amp;Negro</translation>
    </message>
    <message>
        <source>&amp;Grey</source>
        <translation>&amp;Gris</translation>
    </message>
    <message>
        <source>&amp;Sky</source>
        <translation>&amp;Cielo</translation>
    </message>
    <message>
        <source>&amp;Other…</source>
        <translation>O&amp;tro…</translation>
    </message>
    <message>
        <source>Play All from the &amp;Start</source>
        <translation>Reproducir todo desde el &amp;principio</translation>
    </message>
    <message>
        <source>Hold Each at Its Best &amp;Moment</source>
        <translation>Detener cada una en su mejor &amp;momento</translation>
    </message>
    <message>
        <source>Show &amp;Guides, Such as Emitters</source>
        <translation>Mostrar &amp;guías, como los emisores</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <translation>&amp;Fondo</translation>
    </message>
    <message>
        <source>&amp;Reset the Camera</source>
        <translation>&amp;Restablecer la cámara</translation>
    </message>
    <message>
        <source>This command does not run, because its profile has no file:
%1</source>
        <translation>Este comando no se ejecuta, porque su perfil no tiene archivo:
%1</translation>
    </message>
    <message>
        <source>The profile %1 wants to run this command:

%2

It can do all that you can do on this computer. Allow it only if you trust where the profile came from.</source>
        <translation>El perfil %1 quiere ejecutar este comando:

%2

Puede hacer todo lo que usted puede hacer en este equipo. Permítalo solo si confía en el origen del perfil.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>The language changes the next time that you start Modelgrove.</source>
        <translation>El idioma cambiará la próxima vez que inicie Modelgrove.</translation>
    </message>
    <message>
        <source>The plugin for %1 is not installed properly.</source>
        <translation>El plugin de %1 no está bien instalado.</translation>
    </message>
    <message>
        <source>%1 is built in, so there is no file to open.</source>
        <translation>%1 está integrado, así que no hay archivo que abrir.</translation>
    </message>
    <message>
        <source>none of the %L1 variants that were tried is better than the seed</source>
        <translation>ninguna de las %L1 variantes probadas es mejor que la semilla</translation>
    </message>
    <message>
        <source>a newer Modelgrove wrote this file in format version %1, and this one reads only up to %2</source>
        <translation>un Modelgrove más reciente escribió este archivo con la versión %1 del formato, y este solo lee hasta la %2</translation>
    </message>
    <message>
        <source>this file does not state the version of its format as a whole number</source>
        <translation>este archivo no indica la versión de su formato con un número entero</translation>
    </message>
    <message>
        <source>the classes together inherit more than the limit of %1 super types and features</source>
        <translation>las clases heredan en total más del límite de %1 supertipos y características</translation>
    </message>
    <message>
        <source>more than the limit of %1 files each name the next as their metamodel</source>
        <translation>una cadena de archivos que nombran al siguiente como su metamodelo supera el límite de %1</translation>
    </message>
    <message>
        <source>this model is in version %1 of its language, and this Modelgrove reads only up to %2 (%3); open it with a newer Modelgrove</source>
        <translation>este modelo usa la versión %1 de su lenguaje, y este Modelgrove solo lee hasta la %2 (%3); ábralo con un Modelgrove más reciente</translation>
    </message>
    <message>
        <source>the URI mappings need an object &apos;mappings&apos;</source>
        <translation>las correspondencias de URI necesitan un objeto &apos;mappings&apos;</translation>
    </message>
    <message>
        <source>%1; correct or remove this file</source>
        <translation>%1; corrija o elimine este archivo</translation>
    </message>
    <message>
        <source>search cannot take a model that is nested deeper than the limit of %1 levels</source>
        <translation>la búsqueda no admite un modelo anidado más allá del límite de %1 niveles</translation>
    </message>
    <message>
        <source>%1 strategies on %2 problems make more than the limit of %3 pairs to test</source>
        <translation>%1 estrategias en %2 problemas superan el límite de %3 pares que contrastar</translation>
    </message>
    <message>
        <source>a table of results may have %1 MiB at most</source>
        <translation>una tabla de resultados puede tener %1 MiB como máximo</translation>
    </message>
    <message>
        <source>a value is longer than the limit of %1 MiB</source>
        <translation>un valor supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>&apos;%1&apos; should be a whole number, and is &apos;%2&apos;</source>
        <translation>&apos;%1&apos; debería ser un número entero, y es &apos;%2&apos;</translation>
    </message>
    <message>
        <source>a diagram file cannot be larger than %1 MiB</source>
        <translation>un archivo de diagrama no puede superar %1 MiB</translation>
    </message>
    <message>
        <source>After --, the words that follow &apos;modelgrove&apos;; the last is the one to complete</source>
        <translation>Tras --, las palabras que siguen a &apos;modelgrove&apos;; la última es la que se completa</translation>
    </message>
    <message>
        <source>Tell a shell what may come next on a command line</source>
        <translation>Indica a un shell qué puede seguir en una línea de órdenes</translation>
    </message>
    <message>
        <source>it is not well-formed XML in Unicode or Latin-1; open it in a tab and try again</source>
        <translation>no es XML bien formado en Unicode o Latin-1; ábralo en una pestaña y vuelva a intentarlo</translation>
    </message>
    <message>
        <source>Goes as intended with</source>
        <translation>Va según lo previsto con</translation>
    </message>
    <message>
        <source>Suspicion is Ochiai&apos;s coefficient: 1 for an element that is in every failing trace and in no passing one. It is also 1 where changing the element has mended a finding. Bold ones are a finding&apos;s suspects.</source>
        <translation>La sospecha es el coeficiente de Ochiai: 1 para un elemento que está en todas las trazas fallidas y en ninguna correcta. También es 1 si cambiar el elemento corrigió un hallazgo. En negrita, los sospechosos de un hallazgo.</translation>
    </message>
    <message>
        <source>%1: %2, as in most others of its class</source>
        <translation>%1: %2, como en la mayoría de los de su clase</translation>
    </message>
    <message>
        <source>remedy</source>
        <translation>remedio</translation>
    </message>
    <message>
        <source>What a run names is compared with the elements that the bug has changed. The best trace names all its elements. The ranking names those of each finding&apos;s trace that reach %1% of the highest suspicion in it, and at most %2; or else the element whose remedy mends the finding. To name nothing scores 0.</source>
        <translation>Lo que señala una ejecución se compara con los elementos que cambió el bug. La mejor traza señala todos sus elementos. La clasificación señala los de la traza de cada hallazgo que alcanzan el %1 % de la mayor sospecha en ella, y como máximo %2; o bien el elemento cuyo remedio corrige el hallazgo. No señalar nada puntúa 0.</translation>
    </message>
    <message>
        <source>A task was given up, because there is not enough memory.</source>
        <translation>Se abandonó una tarea porque no hay memoria suficiente.</translation>
    </message>
    <message>
        <source>An internal fault ended a task: %1</source>
        <translation>Un fallo interno terminó una tarea: %1</translation>
    </message>
    <message>
        <source>every tile of the layer &apos;%1&apos; counts as a wall</source>
        <translation>todos los tiles de la capa &apos;%1&apos; cuentan como muro</translation>
    </message>
    <message>
        <source>no tile of the layer &apos;%1&apos; counts as a wall</source>
        <translation>ningún tile de la capa &apos;%1&apos; cuenta como muro</translation>
    </message>
    <message>
        <source>these tiles of the layer &apos;%1&apos; count as walls: %2</source>
        <translation>estos tiles de la capa &apos;%1&apos; cuentan como muros: %2</translation>
    </message>
    <message>
        <source>%1; the options &apos;layer&apos; and &apos;walls&apos; change that</source>
        <translation>%1; las opciones &apos;layer&apos; y &apos;walls&apos; lo cambian</translation>
    </message>
    <message>
        <source>the preview of &apos;%1&apos; leaves out what the prefab keeps: %2</source>
        <translation>la vista previa de &apos;%1&apos; omite lo que el prefab conserva: %2</translation>
    </message>
    <message>
        <source>Any DSL</source>
        <translation>Cualquier DSL</translation>
    </message>
    <message>
        <source>Vary a text adventure, whose language has no plugin</source>
        <translation>Varía una aventura de texto, cuyo lenguaje no tiene plugin</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the name of a field in Unity</source>
        <translation>&apos;%1&apos; no puede ser el nombre de un campo en Unity</translation>
    </message>
    <message>
        <source>All</source>
        <comment>triggers</comment>
        <translation>Todos</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>of the metamodel&apos;s rules for the class %1</source>
        <translation>se incumplen las reglas del metamodelo para la clase %1</translation>
    </message>
    <message>
        <source>of the size that the profile asks for</source>
        <translation>no se alcanza el tamaño que pide el perfil</translation>
    </message>
    <message>
        <source>of the domain&apos;s own rules</source>
        <translation>se incumplen las reglas propias del dominio</translation>
    </message>
    <message>
        <source>of the rule &apos;%1&apos;</source>
        <translation>se incumple la regla &apos;%1&apos;</translation>
    </message>
    <message>
        <source>%1 evaluations, %2 of %3 filled, mean fitness %L4</source>
        <translation>%1 evaluaciones, %2 de %3 llenas, aptitud media %L4</translation>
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
        <translation>OPCIONES</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>COMANDO</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>OBLIGATORIO</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>this was not expected: %1</source>
        <translation>no se esperaba esto: %1</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>falta %1</translation>
    </message>
    <message>
        <source>%1 needs a value</source>
        <translation>%1 necesita un valor</translation>
    </message>
    <message>
        <source>%1 can be given only once</source>
        <translation>%1 solo puede darse una vez</translation>
    </message>
    <message>
        <source>&apos;%1&apos; still uses %2, so those changes must be taken over first</source>
        <translation>&apos;%1&apos; aún usa %2, así que primero hay que incorporar esos cambios</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 en %2, %3</translation>
    </message>
    <message>
        <source>None yet: …%1</source>
        <translation>Aún ninguna: …%1</translation>
    </message>
    <message>
        <source>The part &apos;%1&apos; was removed</source>
        <translation>Se quitó la parte &apos;%1&apos;</translation>
    </message>
    <message>
        <source>The part &apos;%1&apos; was added</source>
        <translation>Se añadió la parte &apos;%1&apos;</translation>
    </message>
    <message>
        <source>The part &apos;%1&apos; differs; --set &apos;%2=%3&apos; lists how</source>
        <translation>La parte &apos;%1&apos; difiere; --set &apos;%2=%3&apos; muestra en qué</translation>
    </message>
    <message>
        <source>nothing was saved, because with at least 32 cells each way the level would pass the limit of %1 cells</source>
        <translation>no se guardó nada, porque con al menos 32 celdas por lado el nivel superaría el límite de %1 celdas</translation>
    </message>
</context>
<context>
    <name>modelgrove::art::UiPlugin</name>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>The room that the walk has come to.</source>
        <translation>La sala a la que ha llegado el paseo.</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
</context>
<context>
    <name>modelgrove::juice::UiPlugin</name>
    <message>
        <source>Stage</source>
        <translation>Escena</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::Board</name>
    <message>
        <source>Resize Level</source>
        <translation>Cambiar tamaño del nivel</translation>
    </message>
    <message>
        <source>Objects that lay outside the new size were removed: %L1.</source>
        <translation>Se quitaron los objetos que quedaban fuera del nuevo tamaño: %L1.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>One cell was left as it is. %1</source>
        <translation>Una celda se dejó como estaba. %1</translation>
    </message>
    <message>
        <source>%L1 cells were left as they are. %2</source>
        <translation>%L1 celdas se dejaron como estaban. %2</translation>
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
        <translation>Lienzo</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::Dialogue</name>
    <message>
        <source>Accept Suggestion</source>
        <translation>Aceptar sugerencia</translation>
    </message>
    <message>
        <source>Accept Part of Suggestion</source>
        <translation>Aceptar parte de la sugerencia</translation>
    </message>
    <message>
        <source>What you accepted cuts the path from the entry to the exit.</source>
        <translation>Lo que aceptó corta el camino de la entrada a la salida.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::DialoguePanel</name>
    <message>
        <source>When to suggest</source>
        <translation>Cuándo sugerir</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Best of each kind</source>
        <translation>Lo mejor de cada tipo</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>%L1%: less of it to the left, and more to the right</source>
        <translation>%L1 %: menos hacia la izquierda y más hacia la derecha</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Stay close to what you have drawn</source>
        <translation>Mantenerse cerca de lo que ha dibujado</translation>
    </message>
    <message>
        <source>Try something unlike what you have drawn</source>
        <translation>Probar algo distinto de lo que ha dibujado</translation>
    </message>
    <message>
        <source>Follow the guidelines that you choose below</source>
        <translation>Seguir las pautas que elija abajo</translation>
    </message>
    <message>
        <source>Yours / suggested</source>
        <translation>Suyo / sugerido</translation>
    </message>
    <message>
        <source>How much of each your level has, above, and how much it would have with the suggestion, below</source>
        <translation>Cuánto de cada una tiene su nivel, arriba, y cuánto tendría con la sugerencia, abajo</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>Pautas</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>Quick to best</source>
        <translation>De rápida a mejor</translation>
    </message>
    <message>
        <source>Better suggestions take longer</source>
        <translation>Las mejores sugerencias tardan más</translation>
    </message>
    <message>
        <source>Beyond focus</source>
        <translation>Fuera del foco</translation>
    </message>
    <message>
        <source>How far suggestions may leave the focus</source>
        <translation>Cuánto pueden salirse del foco las sugerencias</translation>
    </message>
    <message>
        <source>Cells: %L1</source>
        <translation>Celdas: %L1</translation>
    </message>
    <message>
        <source>May join separate regions</source>
        <translation>Puede unir regiones separadas</translation>
    </message>
    <message>
        <source>Let a suggestion connect parts that you have kept apart</source>
        <translation>Permitir que una sugerencia conecte partes que usted dejó separadas</translation>
    </message>
    <message>
        <source>Published algorithm</source>
        <translation>Algoritmo publicado</translation>
    </message>
    <message>
        <source>Search exactly as the 3Buddy paper does, which gives rougher results</source>
        <translation>Buscar exactamente como el artículo de 3Buddy, lo que da resultados más toscos</translation>
    </message>
    <message>
        <source>Reveal the rest</source>
        <translation>Revelar el resto</translation>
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
        <translation>Dibujar línea</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>Dibujar rectángulo</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Only the selected cells can be painted.</source>
        <translation>Solo se pueden pintar las celdas seleccionadas.</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>No seleccionar nada</translation>
    </message>
    <message>
        <source>Move Cells</source>
        <translation>Mover celdas</translation>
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
        <translation>Colocar %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::LevelMenu</name>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Nivel</translation>
    </message>
    <message>
        <source>&amp;Tool</source>
        <translation>&amp;Herramienta</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pincel</translation>
    </message>
    <message>
        <source>Paint freehand</source>
        <translation>Pintar a mano alzada</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Línea</translation>
    </message>
    <message>
        <source>Draw a straight hall or wall</source>
        <translation>Dibujar un pasillo o un muro recto</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rectángulo</translation>
    </message>
    <message>
        <source>Draw a room or a block</source>
        <translation>Dibujar una sala o un bloque</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>R&amp;ellenar</translation>
    </message>
    <message>
        <source>Fill a connected area</source>
        <translation>Rellenar un área conectada</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Borrador</translation>
    </message>
    <message>
        <source>Turn floor back into wall</source>
        <translation>Volver a convertir el suelo en muro</translation>
    </message>
    <message>
        <source>&amp;Pick Tile</source>
        <translation>&amp;Tomar tile</translation>
    </message>
    <message>
        <source>Take the tile under the pointer</source>
        <translation>Tomar el tile que está bajo el puntero</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Seleccionar</translation>
    </message>
    <message>
        <source>Select cells, to move, copy or accept them</source>
        <translation>Seleccionar celdas para moverlas, copiarlas o aceptarlas</translation>
    </message>
    <message>
        <source>&amp;Objects</source>
        <translation>&amp;Objetos</translation>
    </message>
    <message>
        <source>Place and move the entry, the exit and objects</source>
        <translation>Colocar y mover la entrada, la salida y los objetos</translation>
    </message>
    <message>
        <source>Loc&amp;k</source>
        <translation>Blo&amp;quear</translation>
    </message>
    <message>
        <source>Protect cells from painting and from suggestions</source>
        <translation>Proteger celdas del pincel y de las sugerencias</translation>
    </message>
    <message>
        <source>Foc&amp;us</source>
        <translation>&amp;Foco</translation>
    </message>
    <message>
        <source>Mark the part that you want suggestions for</source>
        <translation>Marcar la parte para la que quiere sugerencias</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>C&amp;olocar</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>&amp;Floor</source>
        <translation>&amp;Suelo</translation>
    </message>
    <message>
        <source>Paint floor</source>
        <translation>Pintar suelo</translation>
    </message>
    <message>
        <source>&amp;Wall</source>
        <translation>&amp;Muro</translation>
    </message>
    <message>
        <source>Paint wall</source>
        <translation>Pintar muro</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation>Más &amp;grande</translation>
    </message>
    <message>
        <source>Widen the brush</source>
        <translation>Ensanchar el pincel</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>Más &amp;pequeño</translation>
    </message>
    <message>
        <source>Narrow the brush</source>
        <translation>Estrechar el pincel</translation>
    </message>
    <message>
        <source>Fille&amp;d Rectangles</source>
        <translation>&amp;Rectángulos rellenos</translation>
    </message>
    <message>
        <source>Fill a rectangle, or draw only its outline</source>
        <translation>Rellenar el rectángulo o dibujar solo su contorno</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>No seleccionar &amp;nada</translation>
    </message>
    <message>
        <source>Drop the selection</source>
        <translation>Anular la selección</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>&amp;Invertir selección</translation>
    </message>
    <message>
        <source>Select all the other cells</source>
        <translation>Seleccionar todas las demás celdas</translation>
    </message>
    <message>
        <source>Loc&amp;k Selection</source>
        <translation>&amp;Bloquear selección</translation>
    </message>
    <message>
        <source>Protect the selected cells</source>
        <translation>Proteger las celdas seleccionadas</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>&amp;Unlock Selection</source>
        <translation>&amp;Desbloquear selección</translation>
    </message>
    <message>
        <source>Let the selected cells change again</source>
        <translation>Permitir que las celdas seleccionadas vuelvan a cambiar</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Voltear hori&amp;zontalmente</translation>
    </message>
    <message>
        <source>Mirror what you are pasting</source>
        <translation>Reflejar lo que está pegando</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Voltear &amp;verticalmente</translation>
    </message>
    <message>
        <source>Tu&amp;rn</source>
        <translation>&amp;Girar</translation>
    </message>
    <message>
        <source>Turn what you are pasting, or the chosen object</source>
        <translation>Girar lo que está pegando, o el objeto elegido</translation>
    </message>
    <message>
        <source>Remove &amp;Object</source>
        <translation>&amp;Quitar objeto</translation>
    </message>
    <message>
        <source>Take the chosen object out</source>
        <translation>Quitar el objeto elegido</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>&amp;Confirm Entry and Exit</source>
        <translation>&amp;Confirmar entrada y salida</translation>
    </message>
    <message>
        <source>Keep the proposed entry and exit where they are</source>
        <translation>Dejar donde están la entrada y la salida propuestas</translation>
    </message>
    <message>
        <source>Confirm Entry and Exit</source>
        <translation>Confirmar entrada y salida</translation>
    </message>
    <message>
        <source>Re&amp;size…</source>
        <translation>Cambiar &amp;tamaño…</translation>
    </message>
    <message>
        <source>Make the level larger or smaller</source>
        <translation>Agrandar o reducir el nivel</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>Mostrar c&amp;uadrícula</translation>
    </message>
    <message>
        <source>Draw lines between the cells</source>
        <translation>Dibujar líneas entre las celdas</translation>
    </message>
    <message>
        <source>Show Pat&amp;h</source>
        <translation>Mostrar c&amp;amino</translation>
    </message>
    <message>
        <source>Draw the way from the entry to the exit, and mark what cannot be reached</source>
        <translation>Dibujar el camino de la entrada a la salida y marcar lo inalcanzable</translation>
    </message>
    <message>
        <source>Show &amp;Walls and Floor</source>
        <translation>Mostrar &amp;muros y suelo</translation>
    </message>
    <message>
        <source>Draw the plain plan over the map&apos;s own tiles</source>
        <translation>Dibujar el plano simple sobre los tiles del mapa</translation>
    </message>
    <message>
        <source>Show &amp;3D View</source>
        <translation>Mostrar vista &amp;3D</translation>
    </message>
    <message>
        <source>Show the level in three dimensions</source>
        <translation>Mostrar el nivel en tres dimensiones</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>There are no cells to paste. Copy some from a level, or rows of text with # for wall and . for floor.</source>
        <translation>No hay celdas que pegar. Copie algunas de un nivel, o filas de texto con # para muro y . para suelo.</translation>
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
        <translation>%1, a la altura %2</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <translation>%1, con bloqueo</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 en %2, %3</translation>
    </message>
    <message>
        <source>No path from the entry to the exit</source>
        <translation>No hay camino de la entrada a la salida</translation>
    </message>
    <message>
        <source>Path length %L1, past a pit, an obstacle or a teleporter</source>
        <translation>Camino de longitud %L1, pasando por un foso, un obstáculo o un teletransportador</translation>
    </message>
    <message>
        <source>Path length %L1</source>
        <translation>Camino de longitud %L1</translation>
    </message>
    <message>
        <source>%L1 selected</source>
        <translation>Selección: %L1</translation>
    </message>
    <message>
        <source>Unreachable floor: %L1</source>
        <translation>Suelo inalcanzable: %L1</translation>
    </message>
    <message>
        <source>Cut-off objects: %L1</source>
        <translation>Objetos aislados: %L1</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 celdas</translation>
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
        <translation>Órbita</translation>
    </message>
    <message>
        <source>Look at the level from above</source>
        <translation>Ver el nivel desde arriba</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Paseo</translation>
    </message>
    <message>
        <source>Walk through the level from its entry</source>
        <translation>Recorrer el nivel desde su entrada</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Go back to the first viewpoint (Home)</source>
        <translation>Volver al primer punto de vista (Inicio)</translation>
    </message>
    <message>
        <source>W A S D or arrows to walk · drag to look · Esc to leave</source>
        <translation>W A S D o flechas para caminar · arrastrar para mirar · Esc para salir</translation>
    </message>
    <message>
        <source>Drag to turn · right-drag to move · wheel to zoom</source>
        <translation>Arrastrar para girar · botón derecho para mover · rueda para zoom</translation>
    </message>
    <message>
        <source>Only the %1 × %2 cells round the entry are shown.</source>
        <translation>Solo se muestran las %1 × %2 celdas que rodean la entrada.</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::LookDialog</name>
    <message>
        <source>Colours and Patterns</source>
        <translation>Colores y patrones</translation>
    </message>
    <message>
        <source>Added floor</source>
        <translation>Suelo añadido</translation>
    </message>
    <message>
        <source>Removed floor</source>
        <translation>Suelo quitado</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>Color…</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Rayas</translation>
    </message>
    <message>
        <source>Crosshatch</source>
        <translation>Rayas cruzadas</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Plus signs</source>
        <translation>Signos más</translation>
    </message>
    <message>
        <source>Minus signs</source>
        <translation>Signos menos</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::OptionsBar</name>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>The width of the brush in cells ([ and ])</source>
        <translation>El ancho del pincel en celdas ([ y ])</translation>
    </message>
    <message>
        <source>Fit in Window</source>
        <translation>Ajustar a la ventana</translation>
    </message>
    <message>
        <source>Click to put it down. X and Y flip it, Z turns it, and Esc drops it.</source>
        <translation>Haga clic para colocarlo. X e Y lo voltean, Z lo gira y Esc lo descarta.</translation>
    </message>
    <message>
        <source>Right-click picks a tile. Shift-click continues in a line.</source>
        <translation>Clic derecho toma un tile. Mayús+clic continúa en línea recta.</translation>
    </message>
    <message>
        <source>Shift keeps it level or upright.</source>
        <translation>Mayús la mantiene horizontal o vertical.</translation>
    </message>
    <message>
        <source>Shift makes a square.</source>
        <translation>Mayús hace un cuadrado.</translation>
    </message>
    <message>
        <source>Click an area to fill it.</source>
        <translation>Haga clic en un área para rellenarla.</translation>
    </message>
    <message>
        <source>Drag to turn floor back into wall.</source>
        <translation>Arrastre para volver a convertir el suelo en muro.</translation>
    </message>
    <message>
        <source>Click a cell to paint with its tile.</source>
        <translation>Haga clic en una celda para pintar con su tile.</translation>
    </message>
    <message>
        <source>Shift adds and Ctrl subtracts. Drag the selection to move it. Double-click takes a whole area.</source>
        <translation>Mayús añade y Ctrl resta. Arrastre la selección para moverla. Doble clic toma un área entera.</translation>
    </message>
    <message>
        <source>Click to place, drag to move. Z turns and Delete removes.</source>
        <translation>Haga clic para colocar y arrastre para mover. Z gira y Supr quita.</translation>
    </message>
    <message>
        <source>Drag to lock cells. Start on a locked cell to unlock.</source>
        <translation>Arrastre para bloquear celdas. Empiece en una celda bloqueada para desbloquear.</translation>
    </message>
    <message>
        <source>Drag over the part that you want suggestions for. Shift adds, Ctrl subtracts, and a click clears.</source>
        <translation>Arrastre sobre la parte para la que quiere sugerencias. Mayús añade, Ctrl resta y un clic borra.</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::SizeDialog</name>
    <message>
        <source>New Level</source>
        <translation>Nuevo nivel</translation>
    </message>
    <message>
        <source>Resize Level</source>
        <translation>Cambiar tamaño del nivel</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar tamaño</translation>
    </message>
    <message>
        <source>A level has at most %L1 cells.</source>
        <translation>Un nivel tiene como máximo %L1 celdas.</translation>
    </message>
    <message>
        <source> cells</source>
        <translation> celdas</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ancho</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>A&amp;lto</translation>
    </message>
    <message>
        <source>Keep at</source>
        <translation>Anclar en</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::SuggestionBar</name>
    <message>
        <source>The cells that would become floor. Click to choose their colour and pattern.</source>
        <translation>Las celdas que pasarían a ser suelo. Haga clic para elegir su color y su patrón.</translation>
    </message>
    <message>
        <source>The cells that would become wall. Click to choose their colour and pattern.</source>
        <translation>Las celdas que pasarían a ser muro. Haga clic para elegir su color y su patrón.</translation>
    </message>
    <message>
        <source>%L1 added</source>
        <translation>Añade %L1</translation>
    </message>
    <message>
        <source>%L1 removed</source>
        <translation>Quita %L1</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Draw, or press Suggest.</source>
        <translation>Dibuje o presione Sugerir.</translation>
    </message>
    <message>
        <source>Accepted. Draw on, or press Suggest.</source>
        <translation>Aceptada. Siga dibujando o presione Sugerir.</translation>
    </message>
    <message>
        <source>Nothing to change. Try Innovation or another guideline.</source>
        <translation>Nada que cambiar. Pruebe Innovación u otra pauta.</translation>
    </message>
    <message>
        <source>Suggestion %L1</source>
        <translation>Sugerencia %L1</translation>
    </message>
    <message>
        <source>Suggestion %L1: %2</source>
        <translation>Sugerencia %L1: %2</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::SuggestionMenu</name>
    <message>
        <source>&amp;Suggestions</source>
        <translation>&amp;Sugerencias</translation>
    </message>
    <message>
        <source>&amp;Suggest</source>
        <translation>Su&amp;gerir</translation>
    </message>
    <message>
        <source>Ask for a new suggestion now</source>
        <translation>Pedir ahora una sugerencia nueva</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>&amp;Aceptar</translation>
    </message>
    <message>
        <source>Take the whole suggestion into your level</source>
        <translation>Incorporar toda la sugerencia a su nivel</translation>
    </message>
    <message>
        <source>Accept Se&amp;lection</source>
        <translation>Aceptar se&amp;lección</translation>
    </message>
    <message>
        <source>Take only the changes in the cells that you have selected</source>
        <translation>Incorporar solo los cambios de las celdas seleccionadas</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Put this suggestion away; the history keeps it</source>
        <translation>Retirar esta sugerencia; queda en el historial</translation>
    </message>
    <message>
        <source>&amp;Older</source>
        <translation>An&amp;terior</translation>
    </message>
    <message>
        <source>Show the suggestion before</source>
        <translation>Mostrar la sugerencia anterior</translation>
    </message>
    <message>
        <source>&amp;Newer</source>
        <translation>S&amp;iguiente</translation>
    </message>
    <message>
        <source>Show the suggestion after</source>
        <translation>Mostrar la sugerencia siguiente</translation>
    </message>
    <message>
        <source>&amp;Expert Mode</source>
        <translation>Modo &amp;experto</translation>
    </message>
    <message>
        <source>Use sliders in place of switches, and finer settings</source>
        <translation>Usar deslizadores en lugar de interruptores, y ajustes más finos</translation>
    </message>
    <message>
        <source>Suggest &amp;When</source>
        <translation>Cuá&amp;ndo sugerir</translation>
    </message>
    <message>
        <source>After Each &amp;Edit</source>
        <translation>Tras cada &amp;edición</translation>
    </message>
    <message>
        <source>Suggest a moment after each stroke</source>
        <translation>Sugerir un momento después de cada trazo</translation>
    </message>
    <message>
        <source>After a &amp;Save</source>
        <translation>Tras &amp;guardar</translation>
    </message>
    <message>
        <source>Suggest when the file is saved, here or in your game&apos;s editor</source>
        <translation>Sugerir cuando se guarde el archivo, aquí o en el editor de su juego</translation>
    </message>
    <message>
        <source>After a &amp;Pause</source>
        <translation>Tras una &amp;pausa</translation>
    </message>
    <message>
        <source>Suggest when you have left the level alone for a few seconds</source>
        <translation>Sugerir cuando lleve unos segundos sin tocar el nivel</translation>
    </message>
    <message>
        <source>Colours and &amp;Patterns…</source>
        <translation>Colores y &amp;patrones…</translation>
    </message>
    <message>
        <source>Choose how added and removed floor are drawn</source>
        <translation>Elegir cómo se dibuja el suelo añadido y quitado</translation>
    </message>
    <message>
        <source>Show &amp;Changes</source>
        <translation>Mostrar &amp;cambios</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Mark what the suggestion adds and removes</source>
        <translation>Marcar lo que añade y quita la sugerencia</translation>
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
        <translation>Mostrar el nivel como quedaría tras aceptar</translation>
    </message>
    <message>
        <source>Show Only &amp;Mine</source>
        <translation>Mostrar solo el &amp;mío</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mío</translation>
    </message>
    <message>
        <source>Show your level without the suggestion</source>
        <translation>Mostrar su nivel sin la sugerencia</translation>
    </message>
    <message>
        <source>&amp;Focus on Selection</source>
        <translation>Enfocar la &amp;selección</translation>
    </message>
    <message>
        <source>Get suggestions only for the selected cells</source>
        <translation>Obtener sugerencias solo para las celdas seleccionadas</translation>
    </message>
    <message>
        <source>Clear Foc&amp;us</source>
        <translation>&amp;Quitar el foco</translation>
    </message>
    <message>
        <source>Get suggestions for the whole level again</source>
        <translation>Volver a obtener sugerencias para todo el nivel</translation>
    </message>
    <message>
        <source>Re&amp;veal the Rest</source>
        <translation>Re&amp;velar el resto</translation>
    </message>
    <message>
        <source>Show what lies outside the focus</source>
        <translation>Mostrar lo que queda fuera del foco</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::TilePalette</name>
    <message>
        <source>Counts as wall</source>
        <translation>Cuenta como muro</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tiles</translation>
    </message>
    <message>
        <source>Nobody can walk on this tile. Paths and suggestions follow what you say here.</source>
        <translation>Nadie puede caminar por este tile. Los caminos y las sugerencias siguen lo que indique aquí.</translation>
    </message>
    <message>
        <source>Count Tile as Wall</source>
        <translation>Contar tile como muro</translation>
    </message>
    <message>
        <source>Count Tile as Floor</source>
        <translation>Contar tile como suelo</translation>
    </message>
    <message>
        <source>%1 (wall)</source>
        <translation>%1 (muro)</translation>
    </message>
    <message>
        <source>%1 (floor)</source>
        <translation>%1 (suelo)</translation>
    </message>
    <message>
        <source>Choose a tile</source>
        <translation>Elegir un tile</translation>
    </message>
</context>
<context>
    <name>modelgrove::levels::UiPlugin</name>
    <message>
        <source>Canvas</source>
        <translation>Lienzo</translation>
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
        <translation>la vista previa supera los %1 MiB</translation>
    </message>
    <message>
        <source>the SVG is nested more than %1 levels deep</source>
        <translation>el SVG tiene más de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <source>the SVG refers to another file; embed that as a data: URI</source>
        <translation>el SVG hace referencia a otro archivo; incrústelo como URI data:</translation>
    </message>
    <message>
        <source>line %1 of the SVG is not well-formed: %2</source>
        <translation>la línea %1 del SVG no está bien formada: %2</translation>
    </message>
    <message>
        <source>the image is damaged or too large: %1</source>
        <translation>la imagen está dañada o es demasiado grande: %1</translation>
    </message>
    <message>
        <source>the SVG cannot be drawn, or has no size</source>
        <translation>el SVG no se puede dibujar, o no tiene tamaño</translation>
    </message>
    <message>
        <source>the page nests tables more than %1 levels deep</source>
        <translation>la página anida tablas a más de %1 niveles</translation>
    </message>
    <message>
        <source>the page has more than the limit of %1 tags</source>
        <translation>la página supera el límite de %1 etiquetas</translation>
    </message>
    <message>
        <source>the page&apos;s cells span more than the limit of %1 further rows and columns</source>
        <translation>las celdas de la página abarcan más del límite de %1 filas y columnas adicionales</translation>
    </message>
</context>
<context>
    <name>modelgrove::render::MeshView</name>
    <message>
        <source>The 3D view needs Qt Quick 3D&apos;s QML modules, which are not installed.</source>
        <translation>La vista 3D necesita los módulos QML de Qt Quick 3D, que no están instalados.</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3, which this display does not offer.</source>
        <translation>La vista 3D necesita OpenGL 3, que esta pantalla no ofrece.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::AxesMenu</name>
    <message>
        <source>Add an Axis</source>
        <translation>Añadir un eje</translation>
    </message>
    <message>
        <source>%1: %L2 bins</source>
        <translation>%1: %L2 intervalos</translation>
    </message>
    <message>
        <source>Its Own Bins</source>
        <translation>Sus propios intervalos</translation>
    </message>
    <message>
        <source>%L1 Bins</source>
        <translation>%L1 intervalos</translation>
    </message>
    <message>
        <source>Remove This Axis</source>
        <translation>Quitar este eje</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::CardsView</name>
    <message>
        <source>and %L1 more</source>
        <translation>y %L1 más</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::CommandPalette</name>
    <message>
        <source>Search for a command</source>
        <translation>Buscar un comando</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>No hay coincidencias.</translation>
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
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>E&amp;xplore</source>
        <translation>E&amp;xplorar</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Bienvenida</translation>
    </message>
    <message>
        <source>Show the examples and recent files</source>
        <translation>Mostrar los ejemplos y los archivos recientes</translation>
    </message>
    <message>
        <source>&amp;About Modelgrove</source>
        <translation>&amp;Acerca de Modelgrove</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Mostrar la versión</translation>
    </message>
    <message>
        <source>New &amp;Metamodel</source>
        <translation>Nuevo &amp;metamodelo</translation>
    </message>
    <message>
        <source>Define a language of your own</source>
        <translation>Definir un lenguaje propio</translation>
    </message>
    <message>
        <source>&amp;New Model…</source>
        <translation>&amp;Nuevo modelo…</translation>
    </message>
    <message>
        <source>Start a model from any class of a metamodel</source>
        <translation>Empezar un modelo a partir de cualquier clase de un metamodelo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open a model, a metamodel or an exploration</source>
        <translation>Abrir un modelo, un metamodelo o una exploración</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>A&amp;brir carpeta…</translation>
    </message>
    <message>
        <source>Work on all the models of a folder as one project</source>
        <translation>Trabajar con todos los modelos de una carpeta como un proyecto</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save your model</source>
        <translation>Guardar su modelo</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>Save your model under another name</source>
        <translation>Guardar su modelo con otro nombre</translation>
    </message>
    <message>
        <source>&amp;Export Variant…</source>
        <translation>&amp;Exportar variante…</translation>
    </message>
    <message>
        <source>Save the selected variant as a file of its own</source>
        <translation>Guardar la variante seleccionada en un archivo propio</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export &amp;Pictures and Media…</source>
        <translation>Exportar &amp;imágenes y medios…</translation>
    </message>
    <message>
        <source>Save a flipbook, a film or another rendering of the model, or of the selected variant</source>
        <translation>Guardar un flipbook, una animación u otro renderizado del modelo o de la variante seleccionada</translation>
    </message>
    <message>
        <source>Save E&amp;xploration…</source>
        <translation>Guardar e&amp;xploración…</translation>
    </message>
    <message>
        <source>Save the variants, favourites and history, to go on later</source>
        <translation>Guardar las variantes, los favoritos y el historial, para continuar más tarde</translation>
    </message>
    <message>
        <source>Compare &amp;With…</source>
        <translation>Com&amp;parar con…</translation>
    </message>
    <message>
        <source>List how another model differs, and take changes over from it</source>
        <translation>Ver en qué difiere otro modelo e incorporar cambios de él</translation>
    </message>
    <message>
        <source>Compare with Save&amp;d</source>
        <translation>Comparar con lo guarda&amp;do</translation>
    </message>
    <message>
        <source>List how the file on the disk differs from your model</source>
        <translation>Ver en qué difiere de su modelo el archivo del disco</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Close this tab</source>
        <translation>Cerrar esta pestaña</translation>
    </message>
    <message>
        <source>C&amp;lose Folder</source>
        <translation>Cerrar carpe&amp;ta</translation>
    </message>
    <message>
        <source>Close the project, and leave its tabs open</source>
        <translation>Cerrar el proyecto y dejar abiertas sus pestañas</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Leave Modelgrove</source>
        <translation>Salir de Modelgrove</translation>
    </message>
    <message>
        <source>New C&amp;hild</source>
        <translation>Nuevo &amp;hijo</translation>
    </message>
    <message>
        <source>Add an object inside the selected one</source>
        <translation>Añadir un objeto dentro del seleccionado</translation>
    </message>
    <message>
        <source>New &amp;Sibling</source>
        <translation>Nuevo her&amp;mano</translation>
    </message>
    <message>
        <source>Add an object after the selected one</source>
        <translation>Añadir un objeto después del seleccionado</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>Take the selected objects out, to paste them elsewhere</source>
        <translation>Sacar los objetos seleccionados para pegarlos en otro lugar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Copy the selected objects, with all inside them</source>
        <translation>Copiar los objetos seleccionados con todo su contenido</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Paste into the selected object, or after it</source>
        <translation>Pegar dentro del objeto seleccionado, o después de él</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Delete the selected objects, and the links to them</source>
        <translation>Eliminar los objetos seleccionados y los enlaces a ellos</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Re&amp;nombrar</translation>
    </message>
    <message>
        <source>Edit the name of the selected object</source>
        <translation>Editar el nombre del objeto seleccionado</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>&amp;Subir</translation>
    </message>
    <message>
        <source>Put the selected object before its neighbour</source>
        <translation>Poner el objeto seleccionado antes de su vecino</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>Put the selected object after its neighbour</source>
        <translation>Poner el objeto seleccionado después de su vecino</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filtrar</translation>
    </message>
    <message>
        <source>Show only the objects that match what you type</source>
        <translation>Mostrar solo los objetos que coincidan con lo que escriba</translation>
    </message>
    <message>
        <source>&amp;Go to Target</source>
        <translation>&amp;Ir al destino</translation>
    </message>
    <message>
        <source>Select an object that the selected one links to</source>
        <translation>Seleccionar un objeto con el que enlaza el seleccionado</translation>
    </message>
    <message>
        <source>Find Us&amp;ages</source>
        <translation>Buscar &amp;usos</translation>
    </message>
    <message>
        <source>List what links to the selected objects</source>
        <translation>Ver qué enlaza con los objetos seleccionados</translation>
    </message>
    <message>
        <source>&amp;OCL Console</source>
        <translation>Consola &amp;OCL</translation>
    </message>
    <message>
        <source>Evaluate OCL on the selected object</source>
        <translation>Evaluar OCL sobre el objeto seleccionado</translation>
    </message>
    <message>
        <source>R&amp;epair…</source>
        <translation>Rep&amp;arar…</translation>
    </message>
    <message>
        <source>Find the smallest changes that make the model valid</source>
        <translation>Encontrar los cambios mínimos que hacen válido el modelo</translation>
    </message>
    <message>
        <source>&amp;Evolve</source>
        <translation>&amp;Evolucionar</translation>
    </message>
    <message>
        <source>Grow new variants from your favourites</source>
        <translation>Cultivar variantes nuevas a partir de sus favoritos</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>De&amp;tener</translation>
    </message>
    <message>
        <source>Stop evolving, and keep what has been found</source>
        <translation>Detener la evolución y conservar lo encontrado</translation>
    </message>
    <message>
        <source>&amp;Re-roll</source>
        <translation>&amp;Otra tirada</translation>
    </message>
    <message>
        <source>Breed new children from the same parents</source>
        <translation>Criar hijos nuevos de los mismos padres</translation>
    </message>
    <message>
        <source>Resu&amp;me from Here</source>
        <translation>Reanudar desde a&amp;quí</translation>
    </message>
    <message>
        <source>Breed a generation from the selected variant alone</source>
        <translation>Criar una generación solo a partir de la variante seleccionada</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Breed from the seed again; bookmarks and history stay</source>
        <translation>Volver a criar desde la semilla; los marcadores y el historial se mantienen</translation>
    </message>
    <message>
        <source>Strate&amp;gy</source>
        <translation>Estrate&amp;gia</translation>
    </message>
    <message>
        <source>Ob&amp;jective</source>
        <translation>Ob&amp;jetivo</translation>
    </message>
    <message>
        <source>Evolve &amp;For</source>
        <translation>Evolucionar d&amp;urante</translation>
    </message>
    <message>
        <source>%L1 tries</source>
        <translation>%L1 intentos</translation>
    </message>
    <message>
        <source>Until stopped</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>&amp;Star</source>
        <translation>&amp;Destacar</translation>
    </message>
    <message>
        <source>Make the selected variant a favourite, to get more like it</source>
        <translation>Añadir la variante seleccionada a los favoritos, para obtener más como ella</translation>
    </message>
    <message>
        <source>&amp;Dislike</source>
        <translation>&amp;Rechazar</translation>
    </message>
    <message>
        <source>Get fewer variants like the selected one</source>
        <translation>Obtener menos variantes como la seleccionada</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Set the selected variant aside, to return to it</source>
        <translation>Apartar la variante seleccionada, para volver a ella</translation>
    </message>
    <message>
        <source>&amp;Add Favourite from File…</source>
        <translation>Añadir &amp;favorito desde archivo…</translation>
    </message>
    <message>
        <source>Steer towards a model that you already have</source>
        <translation>Guiar la búsqueda hacia un modelo que ya tenga</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Conservar</translation>
    </message>
    <message>
        <source>Make the selected variant your model, and the reference</source>
        <translation>Convertir la variante seleccionada en su modelo y en la referencia</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>Return to the step before</source>
        <translation>Volver al paso anterior</translation>
    </message>
    <message>
        <source>F&amp;orward</source>
        <translation>Ade&amp;lante</translation>
    </message>
    <message>
        <source>Return to the step that you went back from</source>
        <translation>Volver al paso desde el que retrocedió</translation>
    </message>
    <message>
        <source>&amp;Unlock All</source>
        <translation>Des&amp;bloquear todo</translation>
    </message>
    <message>
        <source>Remove every lock and clamp</source>
        <translation>Quitar todos los bloqueos y cotas</translation>
    </message>
    <message>
        <source>&amp;New Exploration</source>
        <translation>&amp;Nueva exploración</translation>
    </message>
    <message>
        <source>Start afresh from your model and its profile as they are now</source>
        <translation>Empezar de nuevo con su modelo y su perfil tal como están ahora</translation>
    </message>
    <message>
        <source>Save &amp;Profile</source>
        <translation>Guardar &amp;perfil</translation>
    </message>
    <message>
        <source>Keep the ranges, rules and goals for every model of this language</source>
        <translation>Conservar los rangos, las reglas y las metas para todos los modelos de este lenguaje</translation>
    </message>
    <message>
        <source>Reload Profile</source>
        <translation>Recargar perfil</translation>
    </message>
    <message>
        <source>Use what the profile&apos;s file says now</source>
        <translation>Usar lo que dice ahora el archivo del perfil</translation>
    </message>
    <message>
        <source>&amp;Write Ranges into the Metamodel…</source>
        <translation>Escribir rangos en el &amp;metamodelo…</translation>
    </message>
    <message>
        <source>State the ranges of numbers as annotations in the metamodel</source>
        <translation>Declarar los rangos de los números como anotaciones del metamodelo</translation>
    </message>
    <message>
        <source>T&amp;ree</source>
        <translation>Á&amp;rbol</translation>
    </message>
    <message>
        <source>Edit the model as a tree</source>
        <translation>Editar el modelo como árbol</translation>
    </message>
    <message>
        <source>&amp;Diagram</source>
        <translation>&amp;Diagrama</translation>
    </message>
    <message>
        <source>Edit the model as a diagram</source>
        <translation>Editar el modelo como diagrama</translation>
    </message>
    <message>
        <source>Edit the model in the view that is made for it</source>
        <translation>Editar el modelo en la vista creada para él</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>&amp;Explorar</translation>
    </message>
    <message>
        <source>Grow variants of the model</source>
        <translation>Cultivar variantes del modelo</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparar</translation>
    </message>
    <message>
        <source>Go back to the comparison</source>
        <translation>Volver a la comparación</translation>
    </message>
    <message>
        <source>&amp;Fit Each Cell</source>
        <translation>&amp;Ajustar cada celda</translation>
    </message>
    <message>
        <source>Zoom each cell to its own variant, instead of showing all at one scale</source>
        <translation>Ajustar el zoom de cada celda a su variante, en lugar de mostrar todas a la misma escala</translation>
    </message>
    <message>
        <source>&amp;Pause Previews</source>
        <translation>&amp;Pausar vistas previas</translation>
    </message>
    <message>
        <source>Hold all previews where they are</source>
        <translation>Detener todas las vistas previas donde están</translation>
    </message>
    <message>
        <source>&amp;Outline</source>
        <translation>E&amp;squema</translation>
    </message>
    <message>
        <source>Show the elements of the selected variant</source>
        <translation>Mostrar los elementos de la variante seleccionada</translation>
    </message>
    <message>
        <source>&amp;Lineage</source>
        <translation>&amp;Linaje</translation>
    </message>
    <message>
        <source>Show the ancestors, to resume from any of them</source>
        <translation>Mostrar los antepasados, para reanudar desde cualquiera de ellos</translation>
    </message>
    <message>
        <source>&amp;Values That Are Switched Off</source>
        <translation>&amp;Valores desactivados</translation>
    </message>
    <message>
        <source>Also list values that have no effect in the current modes</source>
        <translation>Mostrar también los valores que no tienen efecto en los modos actuales</translation>
    </message>
    <message>
        <source>Co&amp;mmands…</source>
        <translation>Co&amp;mandos…</translation>
    </message>
    <message>
        <source>Search all menus for a command</source>
        <translation>Buscar un comando en todos los menús</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>Panel si&amp;guiente</translation>
    </message>
    <message>
        <source>Move the focus to the next part of the window</source>
        <translation>Llevar el foco a la siguiente parte de la ventana</translation>
    </message>
    <message>
        <source>Previou&amp;s Pane</source>
        <translation>Panel a&amp;nterior</translation>
    </message>
    <message>
        <source>Move the focus to the previous part of the window</source>
        <translation>Llevar el foco a la parte anterior de la ventana</translation>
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
        <translation>Leer las guías y la referencia, en inglés</translation>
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
        <translation>Aplicar a su modelo el cambio seleccionado (Intro)</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Dejar de comparar</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Característica</translation>
    </message>
    <message>
        <source>Your model</source>
        <translation>Su modelo</translation>
    </message>
    <message>
        <source>%1 does not differ from your model</source>
        <translation>%1 no difiere de su modelo</translation>
    </message>
    <message>
        <source>Differences in %1: %L2, of which the first %L3 are listed</source>
        <translation>Diferencias en %1: %L2; se muestran las primeras %L3</translation>
    </message>
    <message>
        <source>Differences in %1: %L2</source>
        <translation>Diferencias en %1: %L2</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
    <message>
        <source>Values on both sides</source>
        <translation>Valores de ambos lados</translation>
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
        <translation>Distribuir en &amp;capas</translation>
    </message>
    <message>
        <source>Arrange everything anew, from the top down</source>
        <translation>Reorganizar todo, de arriba abajo</translation>
    </message>
    <message>
        <source>Lay Out by F&amp;orces</source>
        <translation>Distribuir por &amp;fuerzas</translation>
    </message>
    <message>
        <source>Arrange everything anew, with what is connected close together</source>
        <translation>Reorganizar todo, acercando lo que está conectado</translation>
    </message>
    <message>
        <source>&amp;Nest Children</source>
        <translation>&amp;Anidar hijos</translation>
    </message>
    <message>
        <source>Draw children within their container, not linked to it</source>
        <translation>Dibujar los hijos dentro de su contenedor, no enlazados a él</translation>
    </message>
    <message>
        <source>&amp;Collapse</source>
        <translation>C&amp;ontraer</translation>
    </message>
    <message>
        <source>Hide what is in the selected boxes</source>
        <translation>Ocultar el contenido de las cajas seleccionadas</translation>
    </message>
    <message>
        <source>&amp;Expand</source>
        <translation>&amp;Expandir</translation>
    </message>
    <message>
        <source>Show what is in the selected boxes</source>
        <translation>Mostrar el contenido de las cajas seleccionadas</translation>
    </message>
    <message>
        <source>Collapse &amp;All</source>
        <translation>Contraer &amp;todo</translation>
    </message>
    <message>
        <source>Hide what is in every box</source>
        <translation>Ocultar el contenido de todas las cajas</translation>
    </message>
    <message>
        <source>Expan&amp;d All</source>
        <translation>Expan&amp;dir todo</translation>
    </message>
    <message>
        <source>Open every box that is shown</source>
        <translation>Abrir todas las cajas que se muestran</translation>
    </message>
    <message>
        <source>&amp;Focus on Selection</source>
        <translation>Enfocar la &amp;selección</translation>
    </message>
    <message>
        <source>Show only the selection and its neighbours</source>
        <translation>Mostrar solo la selección y sus vecinos</translation>
    </message>
    <message>
        <source>&amp;Rename in Place</source>
        <translation>&amp;Renombrar aquí</translation>
    </message>
    <message>
        <source>Type a new name for the selection (F2)</source>
        <translation>Escribir un nombre nuevo para la selección (F2)</translation>
    </message>
    <message>
        <source>Class &amp;Styles</source>
        <translation>Est&amp;ilos de clase</translation>
    </message>
    <message>
        <source>Choose the shape, colour, label and role of each class</source>
        <translation>Elegir la forma, el color, la etiqueta y el rol de cada clase</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>A&amp;mpliar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Red&amp;ucir</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Reducir</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>Tamaño rea&amp;l</translation>
    </message>
    <message>
        <source>Zoom to the actual size</source>
        <translation>Ver a tamaño real</translation>
    </message>
    <message>
        <source>Fit in &amp;Window</source>
        <translation>A&amp;justar a la ventana</translation>
    </message>
    <message>
        <source>Show the whole diagram</source>
        <translation>Mostrar todo el diagrama</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>Mi&amp;nimapa</translation>
    </message>
    <message>
        <source>Show an overview when the diagram does not fit</source>
        <translation>Mostrar una vista general cuando el diagrama no cabe</translation>
    </message>
    <message>
        <source>E&amp;xport Picture…</source>
        <translation>E&amp;xportar imagen…</translation>
    </message>
    <message>
        <source>Save the diagram as SVG, PNG or PDF</source>
        <translation>Guardar el diagrama como SVG, PNG o PDF</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::DiagramController</name>
    <message>
        <source>Move in Diagram</source>
        <translation>Mover en el diagrama</translation>
    </message>
    <message>
        <source>Lay Out Diagram</source>
        <translation>Distribuir diagrama</translation>
    </message>
    <message>
        <source>Nest Children</source>
        <translation>Anidar hijos</translation>
    </message>
    <message>
        <source>Link Children</source>
        <translation>Enlazar hijos</translation>
    </message>
    <message>
        <source>Change Class Style</source>
        <translation>Cambiar estilo de clase</translation>
    </message>
    <message>
        <source>%1 has changed, so it was left as it is. Open the model again to use it.</source>
        <translation>%1 ha cambiado, así que se dejó como está. Vuelva a abrir el modelo para usarlo.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::DiagramGestures</name>
    <message>
        <source>Delete Link</source>
        <translation>Eliminar enlace</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::DiagramView</name>
    <message>
        <source>Laying out the diagram…</source>
        <translation>Distribuyendo el diagrama…</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>This is one neighbourhood. Esc shows everything again.</source>
        <translation>Esto es solo un vecindario. Esc vuelve a mostrarlo todo.</translation>
    </message>
    <message>
        <source>The selection is not drawn. Focus shows its neighbourhood.</source>
        <translation>La selección no está dibujada. Enfocar muestra su vecindario.</translation>
    </message>
    <message>
        <source>There is nothing here yet. Pick a tool on the left, then click here.</source>
        <translation>Aún no hay nada. Elija una herramienta a la izquierda y haga clic aquí.</translation>
    </message>
    <message>
        <source>SVG picture (*.svg)</source>
        <translation>Imagen SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Imagen PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Documento PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Exportar imagen</translation>
    </message>
    <message>
        <source>the name must end in .svg, .png or .pdf</source>
        <translation>el nombre debe terminar en .svg, .png o .pdf</translation>
    </message>
    <message>
        <source>there is not enough memory for the picture</source>
        <translation>no hay memoria suficiente para la imagen</translation>
    </message>
    <message>
        <source>The diagram is saved as %1.</source>
        <translation>El diagrama se guardó como %1.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::DocumentFile</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Models (*.%1)</source>
        <translation>Modelos (*.%1)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Saved %1, but %2</source>
        <translation>Se guardó %1, pero %2</translation>
    </message>
    <message>
        <source>Unsaved edits would not survive a crash, because %1: %2</source>
        <translation>Los cambios sin guardar no sobrevivirían a un cierre inesperado, porque %1: %2</translation>
    </message>
    <message>
        <source>%1 was deleted or moved. Save it to keep it.</source>
        <translation>%1 se eliminó o se movió. Guárdelo para conservarlo.</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and has unsaved edits here.</source>
        <translation>Otro programa modificó %1, que tiene aquí cambios sin guardar.</translation>
    </message>
    <message>
        <source>Reload, Losing Mine</source>
        <translation>Recargar y perder los míos</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and has been reloaded.</source>
        <translation>Otro programa modificó %1, y se ha recargado.</translation>
    </message>
    <message>
        <source>%1 cannot be read with the new %2, so it keeps the old one for now: %3</source>
        <translation>%1 no se puede leer con la nueva versión de %2, así que por ahora mantiene la anterior: %3</translation>
    </message>
    <message>
        <source>%1 now follows the new %2. Its undo history starts again.</source>
        <translation>%1 sigue ahora la nueva versión de %2. Su historial de deshacer empieza de nuevo.</translation>
    </message>
    <message>
        <source>%1 now follows the new %2. What no longer fits is kept, and listed under Problems. Its undo history starts again.</source>
        <translation>%1 sigue ahora la nueva versión de %2. Lo que ya no encaja se conserva y aparece en Problemas. Su historial de deshacer empieza de nuevo.</translation>
    </message>
    <message numerus="yes">
        <source>Saving this would break %n link(s) from other files.</source>
        <translation>
            <numerusform>Al guardar se rompería %n enlace desde otros archivos.</numerusform>
            <numerusform>Al guardar se romperían %n enlaces desde otros archivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save and Update Them</source>
        <translation>Guardar y actualizarlos</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>%1 was changed by another program. Replace that version with yours?</source>
        <translation>Otro programa modificó %1. ¿Reemplazar esa versión con la de aquí?</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>nothing was saved, because that file is open in another tab</source>
        <translation>no se guardó nada, porque ese archivo está abierto en otra pestaña</translation>
    </message>
    <message numerus="yes">
        <source>Saving would break %n link(s) from %1. Updating follows objects that were renamed or moved, and removes the links to deleted ones.</source>
        <translation>
            <numerusform>Al guardar se rompería %n enlace desde %1. Al actualizar se siguen los objetos renombrados o movidos, y se quitan los enlaces a los eliminados.</numerusform>
            <numerusform>Al guardar se romperían %n enlaces desde %1. Al actualizar se siguen los objetos renombrados o movidos, y se quitan los enlaces a los eliminados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save and &amp;Update Them</source>
        <translation>Guardar y &amp;actualizarlos</translation>
    </message>
    <message>
        <source>Save &amp;Only This File</source>
        <translation>Guardar &amp;solo este archivo</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::DocumentPage</name>
    <message>
        <source>Nothing was changed, because %1.</source>
        <translation>No se cambió nada, porque %1.</translation>
    </message>
    <message>
        <source>the saved file</source>
        <translation>la versión guardada</translation>
    </message>
    <message>
        <source>%1 was read anew, so its exploration must start again. Save your changes to its profile?</source>
        <translation>%1 se volvió a leer, así que su exploración debe empezar de nuevo. ¿Guardar los cambios de su perfil?</translation>
    </message>
    <message>
        <source>%1 was read anew, so its exploration must start again. Save the old one, with its favourites and history?</source>
        <translation>%1 se volvió a leer, así que su exploración debe empezar de nuevo. ¿Guardar la anterior, con sus favoritos y su historial?</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Comparar con</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;No guardar</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>¿Guardar los cambios de %1?</translation>
    </message>
    <message>
        <source>Save your changes to the profile of %1?</source>
        <translation>¿Guardar los cambios del perfil de %1?</translation>
    </message>
    <message>
        <source>Save the exploration of %1, with its favourites and history?</source>
        <translation>¿Guardar la exploración de %1, con sus favoritos y su historial?</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::DomainPane</name>
    <message>
        <source>Select A&amp;ll</source>
        <translation>Se&amp;leccionar todo</translation>
    </message>
    <message>
        <source>Select everything</source>
        <translation>Seleccionarlo todo</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>A&amp;mpliar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Red&amp;ucir</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Reducir</translation>
    </message>
    <message>
        <source>Fit in &amp;Window</source>
        <translation>A&amp;justar a la ventana</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>Mostrarlo todo</translation>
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
        <translation>Mostrar u ocultar este panel</translation>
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
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Select an object and choose Edit &gt; Find Usages to list what links to it.</source>
        <translation>Seleccione un objeto y elija Editar &gt; Buscar usos para ver qué enlaza con él.</translation>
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
        <translation>Encontrar los cambios mínimos que eliminan el problema seleccionado, o todos</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>The model is valid.</source>
        <translation>El modelo es válido.</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problemas (%1)</translation>
    </message>
    <message>
        <source>Problems (%1 here, %2 in other files)</source>
        <translation>Problemas (%1 aquí, %2 en otros archivos)</translation>
    </message>
    <message>
        <source>&apos;%1&apos;, in %2</source>
        <translation>&apos;%1&apos;, en %2</translation>
    </message>
    <message>
        <source>Nothing in the project links to the selection.</source>
        <translation>Nada en el proyecto enlaza con la selección.</translation>
    </message>
    <message>
        <source>Nothing in this file links to the selection. Open its folder to search other files too.</source>
        <translation>Nada en este archivo enlaza con la selección. Abra su carpeta para buscar también en otros archivos.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::ExperimentTabs</name>
    <message>
        <source>Ex&amp;periment</source>
        <translation>Ex&amp;perimento</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;New Experiment</source>
        <translation>&amp;Nuevo experimento</translation>
    </message>
    <message>
        <source>Compare search strategies, with statistics and figures</source>
        <translation>Comparar estrategias de búsqueda, con estadísticas y figuras</translation>
    </message>
    <message>
        <source>&amp;Open Experiment…</source>
        <translation>&amp;Abrir experimento…</translation>
    </message>
    <message>
        <source>Open the file of an experiment</source>
        <translation>Abrir el archivo de un experimento</translation>
    </message>
    <message>
        <source>Open an Experiment</source>
        <translation>Abrir un experimento</translation>
    </message>
    <message>
        <source>Experiments (*.yaml *.yml)</source>
        <translation>Experimentos (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>this file lists no problems or strategies</source>
        <translation>este archivo no indica problemas ni estrategias</translation>
    </message>
    <message>
        <source>Open Res&amp;ults…</source>
        <translation>Abrir res&amp;ultados…</translation>
    </message>
    <message>
        <source>Show the report of a folder of results</source>
        <translation>Mostrar el informe de una carpeta de resultados</translation>
    </message>
    <message>
        <source>Open Results</source>
        <translation>Abrir resultados</translation>
    </message>
    <message>
        <source>no experiment has been run in this folder</source>
        <translation>no se ha ejecutado ningún experimento en esta carpeta</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ejecutar</translation>
    </message>
    <message>
        <source>Do the runs that the results still lack</source>
        <translation>Hacer las ejecuciones que aún faltan en los resultados</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>De&amp;tener</translation>
    </message>
    <message>
        <source>Stop, and keep the runs that have finished</source>
        <translation>Detener y conservar las ejecuciones terminadas</translation>
    </message>
    <message>
        <source>Retry &amp;Failed Runs</source>
        <translation>Repetir ejecuciones &amp;fallidas</translation>
    </message>
    <message>
        <source>Do the runs again that failed</source>
        <translation>Volver a hacer las ejecuciones que fallaron</translation>
    </message>
    <message>
        <source>Folder for Resu&amp;lts…</source>
        <translation>&amp;Carpeta de resultados…</translation>
    </message>
    <message>
        <source>Keep the results in another folder</source>
        <translation>Guardar los resultados en otra carpeta</translation>
    </message>
    <message>
        <source>&amp;Export Report…</source>
        <translation>E&amp;xportar informe…</translation>
    </message>
    <message>
        <source>Write the report as HTML, with SVG figures and CSV and LaTeX tables</source>
        <translation>Escribir el informe como HTML, con figuras SVG y tablas CSV y LaTeX</translation>
    </message>
    <message>
        <source>&amp;Setup</source>
        <translation>C&amp;onfiguración</translation>
    </message>
    <message>
        <source>Edit the problems and strategies</source>
        <translation>Editar los problemas y las estrategias</translation>
    </message>
    <message>
        <source>Re&amp;port</source>
        <translation>&amp;Informe</translation>
    </message>
    <message>
        <source>Show the figures and tests</source>
        <translation>Mostrar las figuras y las pruebas</translation>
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
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Further problems: %L1</source>
        <translation>Otros problemas: %L1</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Read the model and its profile again</source>
        <translation>Volver a leer el modelo y su perfil</translation>
    </message>
    <message>
        <source>Explore Without It</source>
        <translation>Explorar sin él</translation>
    </message>
    <message>
        <source>Infer everything from the model instead</source>
        <translation>Inferirlo todo del modelo</translation>
    </message>
    <message>
        <source>Studying %1…</source>
        <translation>Estudiando %1…</translation>
    </message>
    <message>
        <source>Modelgrove learns what may vary from your model and from those beside it.</source>
        <translation>Modelgrove aprende qué puede variar a partir de su modelo y de los que están junto a él.</translation>
    </message>
    <message>
        <source>The profile cannot be used</source>
        <translation>No se puede usar el perfil</translation>
    </message>
    <message>
        <source>Correct the file, then try again.</source>
        <translation>Corrija el archivo y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The search cannot start</source>
        <translation>No se puede iniciar la búsqueda</translation>
    </message>
    <message>
        <source>There is nothing to explore</source>
        <translation>No hay nada que explorar</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Give the model or its language a number, a choice, a list of objects or a link, then try again.</source>
        <translation>Añada al modelo o a su lenguaje un número, una opción, una lista de objetos o un enlace, y vuelva a intentarlo.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::ExplorePane</name>
    <message>
        <source>OpenGL is not available, so the previews are drawn without it and may be slower. Everything else works as usual.</source>
        <translation>OpenGL no está disponible, así que las vistas previas se dibujan sin él y pueden ser más lentas. Todo lo demás funciona como siempre.</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>Linaje</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Variants in the population: %L1</source>
        <translation>Variantes en la población: %L1</translation>
    </message>
    <message>
        <source>Suggestions: %L1</source>
        <translation>Sugerencias: %L1</translation>
    </message>
    <message>
        <source>Variants in the grid: %L1</source>
        <translation>Variantes en la cuadrícula: %L1</translation>
    </message>
    <message>
        <source>Variants: %L1</source>
        <translation>Variantes: %L1</translation>
    </message>
    <message>
        <source>%L1 variants tried in %L2 s</source>
        <translation>%L1 variantes probadas en %L2 s</translation>
    </message>
    <message>
        <source>%1 · %2 of %3 children bred</source>
        <translation>%1 · %2 de %3 hijos criados</translation>
    </message>
    <message>
        <source>%1 · %2 of %3 cells filled</source>
        <translation>%1 · %2 de %3 celdas llenas</translation>
    </message>
    <message>
        <source>Evolving… %1</source>
        <translation>Evolucionando… %1</translation>
    </message>
    <message>
        <source>%1 · %L2 improvements · mean fitness %L3</source>
        <translation>%1 · %L2 mejoras · aptitud media %L3</translation>
    </message>
    <message>
        <source>The search got no further: %1</source>
        <translation>La búsqueda no avanzó más: %1</translation>
    </message>
    <message>
        <source>No more children that differ were found. Unlock something, raise the strength, or pick other parents.</source>
        <translation>No se encontraron más hijos distintos. Desbloquee algo, suba la fuerza o elija otros padres.</translation>
    </message>
    <message>
        <source>Add Favourites</source>
        <translation>Añadir favoritos</translation>
    </message>
    <message>
        <source>Your edited model is now a parent. Evolve breeds from it.</source>
        <translation>Su modelo editado es ahora un padre. Evolucionar cría a partir de él.</translation>
    </message>
    <message>
        <source>Your edited model is now a favourite, and suggestions move on from it.</source>
        <translation>Su modelo editado es ahora un favorito, y las sugerencias parten de él.</translation>
    </message>
    <message>
        <source>Your edited model is now a favourite. Evolve grows more like it.</source>
        <translation>Su modelo editado es ahora un favorito. Evolucionar cultiva más como él.</translation>
    </message>
    <message>
        <source>Start Afresh from It</source>
        <translation>Empezar de nuevo con él</translation>
    </message>
    <message>
        <source>Your edit is undone, so it no longer steers the search.</source>
        <translation>Su edición se deshizo, así que ya no guía la búsqueda.</translation>
    </message>
    <message>
        <source>The variant is now your model. Save writes it to the file.</source>
        <translation>La variante es ahora su modelo. Guardar la escribe en el archivo.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Export Variant</source>
        <translation>Exportar variante</translation>
    </message>
    <message>
        <source>Save Exploration</source>
        <translation>Guardar exploración</translation>
    </message>
    <message>
        <source>Explorations (*.grove)</source>
        <translation>Exploraciones (*.grove)</translation>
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
        <translation>%1 en conjunto: %2</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::ExploreView</name>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Search space</source>
        <translation>Espacio de búsqueda</translation>
    </message>
    <message>
        <source>Search settings</source>
        <translation>Ajustes de búsqueda</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Set how much each pool counts with a slider, in place of a switch</source>
        <translation>Ajustar cuánto cuenta cada reserva con un deslizador en lugar de un interruptor</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::FavouritesStrip</name>
    <message>
        <source>Favourites</source>
        <translation>Favoritos</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favorito</translation>
    </message>
    <message>
        <source>Disliked</source>
        <translation>Rechazada</translation>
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
        <translation>&amp;Rango</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Uno por línea</translation>
    </message>
    <message>
        <source>One on each line, in place of: %1</source>
        <translation>Uno por línea, en lugar de: %1</translation>
    </message>
    <message>
        <source>Or these &amp;values</source>
        <translation>O estos &amp;valores</translation>
    </message>
    <message>
        <source>&amp;Values</source>
        <translation>&amp;Valores</translation>
    </message>
    <message>
        <source>&amp;How many</source>
        <translation>&amp;Cuántos</translation>
    </message>
    <message>
        <source>Leave at least one value.</source>
        <translation>Deje al menos un valor.</translation>
    </message>
    <message>
        <source>This holds for every %1. What you leave empty is worked out from the metamodel and your models.</source>
        <translation>Esto vale para cada %1. Lo que deje vacío se deduce del metamodelo y de sus modelos.</translation>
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
        <translation>anotación</translation>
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
        <translation>restricción</translation>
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
        <translation>se conserva, y es único</translation>
    </message>
    <message>
        <source>no value seen</source>
        <translation>ningún valor visto</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>children: %1</source>
        <translation>hijos: %1</translation>
    </message>
    <message>
        <source>links: %1</source>
        <translation>enlaces: %1</translation>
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
        <translation>Varía en</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>fixed structure</source>
        <translation>estructura fija</translation>
    </message>
    <message>
        <source>Under Rules you can let the structure vary.</source>
        <translation>En Reglas puede permitir que varíe la estructura.</translation>
    </message>
    <message>
        <source>Keep this as the selected variant has it, in every object</source>
        <translation>Mantener esto como en la variante seleccionada, en todos los objetos</translation>
    </message>
    <message>
        <source>widened to take in your model</source>
        <translation>ampliado para incluir su modelo</translation>
    </message>
    <message>
        <source>Double-click to change it.</source>
        <translation>Haga doble clic para cambiarlo.</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Editar…</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Restablecer</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::Field</name>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Several values</source>
        <translation>Varios valores</translation>
    </message>
    <message>
        <source>Go to it</source>
        <translation>Ir al objeto</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Add to all</source>
        <translation>Añadir a todos</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>%L1 in all</source>
        <translation>%L1 en total</translation>
    </message>
    <message>
        <source>Edit on several lines</source>
        <translation>Editar en varias líneas</translation>
    </message>
    <message>
        <source>From %L1 to %L2</source>
        <translation>De %L1 a %L2</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Sin definir</translation>
    </message>
    <message>
        <source>Set it to today</source>
        <translation>Poner la fecha de hoy</translation>
    </message>
    <message>
        <source>Set a date</source>
        <translation>Poner una fecha</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::FormulaDialog</name>
    <message>
        <source>New Dimension</source>
        <translation>Nueva dimensión</translation>
    </message>
    <message>
        <source>Edit Dimension</source>
        <translation>Editar dimensión</translation>
    </message>
    <message>
        <source>New Objective</source>
        <translation>Nuevo objetivo</translation>
    </message>
    <message>
        <source>Edit Objective</source>
        <translation>Editar objetivo</translation>
    </message>
    <message>
        <source>New Constraint</source>
        <translation>Nueva restricción</translation>
    </message>
    <message>
        <source>Edit Constraint</source>
        <translation>Editar restricción</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; is taken.</source>
        <translation>El nombre &apos;%1&apos; ya está en uso.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;OCL</source>
        <translation>&amp;OCL</translation>
    </message>
    <message>
        <source>&amp;Range</source>
        <translation>&amp;Rango</translation>
    </message>
    <message>
        <source>&amp;Cells</source>
        <translation>&amp;Celdas</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Eje X</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Eje Y</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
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
        <translation>Escriba OCL que deba cumplirse en cada %1.</translation>
    </message>
    <message>
        <source>Type OCL that gives a number; self is the %1.</source>
        <translation>Escriba OCL que dé un número; self es el objeto %1.</translation>
    </message>
    <message>
        <source>%1
It still needs a name.</source>
        <translation>%1
Aún necesita un nombre.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::FrontChooser</name>
    <message>
        <source>Choose several objectives to see trade-offs</source>
        <translation>Elija varios objetivos para ver los compromisos entre ellos</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Eje X</translation>
    </message>
    <message>
        <source>The objective that grows from left to right</source>
        <translation>El objetivo que crece de izquierda a derecha</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Eje Y</translation>
    </message>
    <message>
        <source>The objective that grows from bottom to top</source>
        <translation>El objetivo que crece de abajo arriba</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::GeneTree</name>
    <message>
        <source>Pick an element in the outline to see more.</source>
        <translation>Elija un elemento en el esquema para ver más.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1 (desactivado)</translation>
    </message>
    <message>
        <source>There are no numbers or choices here, only texts and structure.</source>
        <translation>Aquí no hay números ni opciones, solo textos y estructura.</translation>
    </message>
    <message>
        <source>This model varies as a whole, not value by value.</source>
        <translation>Este modelo varía como un todo, no valor por valor.</translation>
    </message>
    <message>
        <source>Steer it under Goals and Search settings.</source>
        <translation>Guíelo desde Metas y Ajustes de búsqueda.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::GoalsPage</name>
    <message>
        <source>Works out the objective %1</source>
        <translation>Calcula el objetivo %1</translation>
    </message>
    <message>
        <source>Draws the previews</source>
        <translation>Dibuja las vistas previas</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Add a number in OCL to minimize or maximize</source>
        <translation>Añadir un número en OCL que minimizar o maximizar</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensiones</translation>
    </message>
    <message>
        <source>Add a number in OCL to sort variants by</source>
        <translation>Añadir un número en OCL por el que ordenar las variantes</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Likeness</source>
        <translation>Parecido</translation>
    </message>
    <message>
        <source>To your favourites, or to your model while there are none</source>
        <translation>Con sus favoritos, o con su modelo mientras no haya ninguno</translation>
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
        <translation>%1 (eje X)</translation>
    </message>
    <message>
        <source>%1 (down)</source>
        <translation>%1 (eje Y)</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, de %2</translation>
    </message>
    <message>
        <source>Add your own to those that Across and Down offer.</source>
        <translation>Añada las suyas a las que ofrecen Eje X y Eje Y.</translation>
    </message>
    <message>
        <source>The profile names these programs. Only those that are ticked may run.</source>
        <translation>El perfil indica estos programas. Solo pueden ejecutarse los marcados.</translation>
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
        <translation>Destacarla, para obtener más como esta</translation>
    </message>
    <message>
        <source>Dislike it, to get fewer like this</source>
        <translation>Rechazarla, para obtener menos como esta</translation>
    </message>
    <message>
        <source>It would be lost at the scale of the others, so it has its own.</source>
        <translation>Se perdería a la escala de las demás, así que tiene la suya.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::HandEdits</name>
    <message>
        <source>Keep Variant</source>
        <translation>Conservar variante</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::HistoryList</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Changed the strategy</source>
        <translation>Cambio de estrategia</translation>
    </message>
    <message>
        <source>Started from the seed</source>
        <translation>Inicio desde la semilla</translation>
    </message>
    <message>
        <source>Evolved: %L1 variants tried</source>
        <translation>Evolución: %L1 variantes probadas</translation>
    </message>
    <message>
        <source>Changed the bookmarks: %1 set aside</source>
        <translation>Cambio de marcadores: %1 aparte</translation>
    </message>
    <message>
        <source>Chose: %1 starred, %2 disliked</source>
        <translation>Elección: %1 con estrella, %2 con rechazo</translation>
    </message>
    <message>
        <source>Changed the axes to %1</source>
        <translation>Cambio de ejes a %1</translation>
    </message>
    <message>
        <source>Changed the search settings</source>
        <translation>Cambio de los ajustes de búsqueda</translation>
    </message>
    <message>
        <source>Changed the search space: %1 clamped or locked</source>
        <translation>Cambio del espacio de búsqueda: %1 con cota o bloqueo</translation>
    </message>
    <message>
        <source>Changed the profile</source>
        <translation>Cambio del perfil</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1. %2 (after going back to %3)</source>
        <translation>%1. %2 (tras volver a %3)</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::HuntPage</name>
    <message>
        <source>Playing duels: %1%</source>
        <translation>Jugando duelos: %1 %</translation>
    </message>
    <message>
        <source>Read the saved files again, and hunt</source>
        <translation>Volver a leer los archivos guardados y cazar</translation>
    </message>
    <message>
        <source>Save Report…</source>
        <translation>Guardar informe…</translation>
    </message>
    <message>
        <source>Write report.html, report.json and the findings&apos; models</source>
        <translation>Escribir report.html, report.json y los modelos de los hallazgos</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>The file&apos;s settings</source>
        <translation>Los ajustes del archivo</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Select one to watch it</source>
        <translation>Seleccione uno para verlo</translation>
    </message>
    <message>
        <source>Symptom</source>
        <translation>Síntoma</translation>
    </message>
    <message>
        <source>Suspects</source>
        <translation>Sospechosos</translation>
    </message>
    <message>
        <source>Smallest scenario</source>
        <translation>Escenario mínimo</translation>
    </message>
    <message>
        <source>Double-click one to see it in its model</source>
        <translation>Haga doble clic en uno para verlo en su modelo</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Elemento</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Suspicion</source>
        <translation>Sospecha</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Fallidas</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Correctas</translation>
    </message>
    <message>
        <source>Ranked traces</source>
        <translation>Trazas ordenadas</translation>
    </message>
    <message>
        <source>Furthest from the intent first</source>
        <translation>Primero las más alejadas de la intención</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Desviación</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Preset: %1</source>
        <translation>Preajuste: %1</translation>
    </message>
    <message>
        <source>Hunt runs this game&apos;s own simulator: %1</source>
        <translation>Cazar ejecuta el simulador propio de este juego: %1</translation>
    </message>
    <message>
        <source>The hunt cannot start. Mend its files, and press Hunt.</source>
        <translation>La caza no puede empezar. Corrija sus archivos y presione Cazar.</translation>
    </message>
    <message>
        <source>%1 has unsaved edits, which the hunt does not see.</source>
        <translation>%1 tiene cambios sin guardar, que la caza no ve.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation>Cazar</translation>
    </message>
    <message>
        <source>%1 (not confirmed)</source>
        <translation>%1 (sin confirmar)</translation>
    </message>
    <message>
        <source>Nothing was found that goes against the designers&apos; intent.</source>
        <translation>No se encontró nada que vaya contra la intención de los diseñadores.</translation>
    </message>
    <message>
        <source>The simulator failed before anything was found.</source>
        <translation>El simulador falló antes de que se encontrara nada.</translation>
    </message>
    <message>
        <source>Folder for the Report</source>
        <translation>Carpeta del informe</translation>
    </message>
    <message>
        <source>The report is saved in %1.</source>
        <translation>El informe se guardó en %1.</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Remedio</translation>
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
        <translation>Abrir una caza, que encuentra los elementos que hacen fallar un juego</translation>
    </message>
    <message>
        <source>Open a Hunt</source>
        <translation>Abrir una caza</translation>
    </message>
    <message>
        <source>Hunts (*.yaml *.yml)</source>
        <translation>Cazas (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>this file names no simulator, so it is no hunt</source>
        <translation>este archivo no indica ningún simulador, así que no es una caza</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::LineagePanel</name>
    <message>
        <source>Every parent so far, oldest on the left. Select one to see it, or to breed from it again. Nothing is lost.</source>
        <translation>Todos los padres hasta ahora, con los más antiguos a la izquierda. Seleccione uno para verlo o volver a criar a partir de él. No se pierde nada.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::LineageTree</name>
    <message>
        <source>Lineage</source>
        <translation>Linaje</translation>
    </message>
    <message>
        <source>The seed</source>
        <translation>La semilla</translation>
    </message>
    <message>
        <source>A model that you edited or added</source>
        <translation>Un modelo que usted editó o añadió</translation>
    </message>
    <message>
        <source>A distant descendant of the seed</source>
        <translation>Un descendiente lejano de la semilla</translation>
    </message>
    <message>
        <source>Generation %1, from one parent</source>
        <translation>Generación %1, de un padre</translation>
    </message>
    <message>
        <source>Generation %1, from two parents</source>
        <translation>Generación %1, de dos padres</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::LoadingPage</name>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::MainWindow</name>
    <message>
        <source>Welcome</source>
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>Open a Folder</source>
        <translation>Abrir una carpeta</translation>
    </message>
    <message>
        <source>About Modelgrove</source>
        <translation>Acerca de Modelgrove</translation>
    </message>
    <message>
        <source>Modelgrove %1 grows variants of models while you steer.</source>
        <translation>Modelgrove %1 cultiva variantes de modelos mientras usted lo guía.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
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
        <translation>Abrir un modelo, un metamodelo o una exploración</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localizar…</translation>
    </message>
    <message>
        <source>Locate the Metamodel</source>
        <translation>Localizar el metamodelo</translation>
    </message>
    <message>
        <source>Metamodels (*.ecore);;All files (*)</source>
        <translation>Metamodelos (*.ecore);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>A model can only use what is saved. Save %1 first?</source>
        <translation>Un modelo solo puede usar lo que está guardado. ¿Guardar antes %1?</translation>
    </message>
    <message>
        <source>the unsaved edits of %1 cannot be opened yet: %2</source>
        <translation>los cambios sin guardar de %1 aún no se pueden abrir: %2</translation>
    </message>
    <message>
        <source>Recover Edits</source>
        <translation>Recuperar cambios</translation>
    </message>
    <message>
        <source>Modelgrove did not end properly. Your unsaved edits to %1 have been recovered.</source>
        <translation>Modelgrove no se cerró correctamente. Se recuperaron los cambios sin guardar de %1.</translation>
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
        <translation>Atrás</translation>
    </message>
    <message>
        <source>First Page</source>
        <translation>Primera página</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Buscar en esta página</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::NameEditor</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>A type and bounds may follow, as in pages : EInt [0..*]</source>
        <translation>Pueden seguir un tipo y sus límites, como en pages : EInt [0..*]</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::NewModelDialog</name>
    <message>
        <source>&amp;Generate a valid model of about</source>
        <translation>&amp;Generar un modelo válido de unos</translation>
    </message>
    <message>
        <source>New Model</source>
        <translation>Nuevo modelo</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Fill it with objects and links that meet the metamodel&apos;s constraints</source>
        <translation>Llenarlo de objetos y enlaces que cumplan las restricciones del metamodelo</translation>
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
        <translation>&amp;Examinar…</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Metamodel</source>
        <translation>Metamodelo</translation>
    </message>
    <message>
        <source>Root class</source>
        <translation>Clase raíz</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Choose a Metamodel</source>
        <translation>Elegir un metamodelo</translation>
    </message>
    <message>
        <source>Metamodels (*.ecore);;All files (*)</source>
        <translation>Metamodelos (*.ecore);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>its plugin cannot be loaded</source>
        <translation>no se puede cargar su plugin</translation>
    </message>
    <message>
        <source>made to be a root</source>
        <translation>pensada como raíz</translation>
    </message>
    <message>
        <source>It has no class that can be created.</source>
        <translation>No tiene ninguna clase que se pueda crear.</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Generando…</translation>
    </message>
    <message>
        <source>Nothing was generated: %1</source>
        <translation>No se generó nada: %1</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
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
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>Crear %1</translation>
    </message>
    <message>
        <source>Nothing can be added here</source>
        <translation>Aquí no se puede añadir nada</translation>
    </message>
    <message>
        <source>It links to nothing</source>
        <translation>No enlaza con nada</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::OclConsole</name>
    <message>
        <source>OCL expression</source>
        <translation>Expresión OCL</translation>
    </message>
    <message>
        <source>Type OCL, such as self.eAllContents()-&gt;size(), and press Return</source>
        <translation>Escriba OCL, como self.eAllContents()-&gt;size(), y presione Intro</translation>
    </message>
    <message>
        <source>self is %1</source>
        <translation>self es %1</translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation>Evaluando…</translation>
    </message>
    <message>
        <source>invalid: %1</source>
        <translation>invalid: %1</translation>
    </message>
    <message>
        <source>The %1 is empty.</source>
        <translation>La colección %1 está vacía.</translation>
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
        <translation>Esquema</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::ParameterForm</name>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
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
        <translation>Predeterminado</translation>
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
        <translation>Puede haber más. Escriba para reducir la lista.</translation>
    </message>
    <message>
        <source>There is nothing yet that it could link to.</source>
        <translation>Aún no hay nada con lo que pueda enlazar.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>No hay coincidencias.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can no longer be found</source>
        <translation>ya no se encuentra &apos;%1&apos;</translation>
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
        <translation>Aún no hay variantes. Presione Evolucionar.</translation>
    </message>
    <message>
        <source>Fitness: %1</source>
        <translation>Aptitud: %1</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::PoolControl</name>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Inactivo</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::PoolsView</name>
    <message>
        <source>Suggestion and pools</source>
        <translation>Sugerencia y reservas</translation>
    </message>
    <message>
        <source>Best of this pool</source>
        <translation>Lo mejor de esta reserva</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>Sugerencia</translation>
    </message>
    <message>
        <source>Runner-up %L1</source>
        <translation>Alternativa %L1</translation>
    </message>
    <message>
        <source>Star it, to move on from it</source>
        <translation>Destacarla, para seguir a partir de ella</translation>
    </message>
    <message>
        <source>Dislike it, to get fewer like this</source>
        <translation>Rechazarla, para obtener menos como esta</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>There is no suggestion yet. Press Evolve.</source>
        <translation>Aún no hay ninguna sugerencia. Presione Evolucionar.</translation>
    </message>
    <message>
        <source>This pool is empty.</source>
        <translation>Esta reserva está vacía.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::PopulationView</name>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>How the variants play</source>
        <translation>Cómo se reproducen las vistas previas</translation>
    </message>
    <message>
        <source>In turn, each is selected and plays from its beginning. Pause to stay with one.</source>
        <translation>Por turnos, cada una se selecciona y se reproduce desde el principio. Ponga pausa para quedarse en una.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>A la vez</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>In turn, %L1 s each</source>
        <translation>Por turnos, %L1 s cada una</translation>
    </message>
    <message>
        <source>Star it, to make it a parent of the next generation</source>
        <translation>Destacarla, para que sea padre de la próxima generación</translation>
    </message>
    <message>
        <source>Bookmark it, to return to it</source>
        <translation>Añadirla a los marcadores, para volver a ella</translation>
    </message>
    <message>
        <source>Dislike it, to get fewer like this</source>
        <translation>Rechazarla, para obtener menos como esta</translation>
    </message>
    <message>
        <source>Breeding…</source>
        <translation>Criando…</translation>
    </message>
    <message>
        <source>There are no children to show.
Re-roll, go back, or unlock something.</source>
        <translation>No hay hijos que mostrar.
Haga otra tirada, vuelva atrás o desbloquee algo.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Padre</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::PreviewPane</name>
    <message>
        <source>The selected variant beside your model</source>
        <translation>La variante seleccionada junto a su modelo</translation>
    </message>
    <message>
        <source>Reference: %1</source>
        <translation>Referencia: %1</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Drag to orbit, turn the wheel to zoom, and double-click to reset</source>
        <translation>Arrastre para orbitar, gire la rueda para hacer zoom y haga doble clic para restablecer</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::ProfileFile</name>
    <message>
        <source>Save Profile</source>
        <translation>Guardar perfil</translation>
    </message>
    <message>
        <source>%1 was changed elsewhere since this exploration took it up. Replace what it says with your settings?</source>
        <translation>%1 se modificó en otro lugar desde que esta exploración lo cargó. ¿Reemplazar su contenido con los ajustes actuales?</translation>
    </message>
    <message>
        <source>Save your model first, because its profile will lie beside it.</source>
        <translation>Guarde primero su modelo, porque el perfil se guardará junto a él.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::ProjectPanel</name>
    <message>
        <source>The files of the project</source>
        <translation>Los archivos del proyecto</translation>
    </message>
    <message>
        <source>There are no models here.</source>
        <translation>Aquí no hay modelos.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::PropertiesTree</name>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Propiedad</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::PropertyForm</name>
    <message>
        <source>Select an object to see its properties.</source>
        <translation>Seleccione un objeto para ver sus propiedades.</translation>
    </message>
    <message>
        <source>%1 *</source>
        <comment>a required feature</comment>
        <translation>%1 *</translation>
    </message>
    <message>
        <source>Unset, so that the default applies</source>
        <translation>Quitar el valor, para que se aplique el predeterminado</translation>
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
        <translation>%1 o más</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>Give both ends of the range.</source>
        <translation>Indique los dos extremos del rango.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number.</source>
        <translation>&apos;%1&apos; no es un número.</translation>
    </message>
    <message>
        <source>The smaller number comes first.</source>
        <translation>El número menor va primero.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::RankingView</name>
    <message>
        <source>Ranking</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Star it, to get more like this</source>
        <translation>Destacarla, para obtener más como esta</translation>
    </message>
    <message>
        <source>Dislike it, to get fewer like this</source>
        <translation>Rechazarla, para obtener menos como esta</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>There are no variants yet. Press Evolve.</source>
        <translation>Aún no hay variantes. Presione Evolucionar.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::RecoveryFile</name>
    <message>
        <source>these unsaved edits cannot be recovered: %1</source>
        <translation>estos cambios sin guardar no se pueden recuperar: %1</translation>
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
        <translation>Qué reparar</translation>
    </message>
    <message>
        <source>The whole model</source>
        <translation>Todo el modelo</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Solo %1</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Reparaciones</translation>
    </message>
    <message>
        <source>What the repair does</source>
        <translation>Qué hace la reparación</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Looking for the smallest changes that help…</source>
        <translation>Buscando los cambios mínimos que ayuden…</translation>
    </message>
    <message>
        <source>There is nothing to repair: no rule is violated.</source>
        <translation>No hay nada que reparar: no se infringe ninguna regla.</translation>
    </message>
    <message>
        <source>No change was found that helps without breaking another rule. Violations: %L1.</source>
        <translation>No se encontró ningún cambio que ayude sin infringir otra regla. Infracciones: %L1.</translation>
    </message>
    <message>
        <source>Violations: %L1. Pick a repair; you can undo it afterwards.</source>
        <translation>Infracciones: %L1. Elija una reparación; después podrá deshacerla.</translation>
    </message>
    <message>
        <source>%1
The profile&apos;s constraints were left out: %2</source>
        <translation>%1
Se omitieron las restricciones del perfil: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1, y %n más</numerusform>
            <numerusform>%1, y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>fixes all</source>
        <translation>corrige todo</translation>
    </message>
    <message>
        <source>fixes %L1, leaves %L2</source>
        <translation>corrige %L1, deja %L2</translation>
    </message>
    <message>
        <source>%L1 more are not listed.</source>
        <translation>Hay %L1 más que no se muestran.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Fixes</source>
        <translation>Corrige</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Deja</translation>
    </message>
    <message>
        <source>Other violations: %L1</source>
        <translation>Otras infracciones: %L1</translation>
    </message>
    <message>
        <source>The model is repaired.</source>
        <translation>El modelo está reparado.</translation>
    </message>
    <message>
        <source>Violations fixed: %L1. Left: %L2.</source>
        <translation>Infracciones corregidas: %L1. Restantes: %L2.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::ResultList</name>
    <message>
        <source>%L1 more are not listed.</source>
        <translation>Hay %L1 más que no se muestran.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::RulesPage</name>
    <message>
        <source>Structure</source>
        <translation>Estructura</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Restricciones</translation>
    </message>
    <message>
        <source>Add a rule in OCL that every variant must meet</source>
        <translation>Añadir una regla en OCL que toda variante deba cumplir</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Hábitos</translation>
    </message>
    <message>
        <source>Also learnt from</source>
        <translation>También se aprendió de</translation>
    </message>
    <message>
        <source>Every %1: %2</source>
        <translation>Cada %1: %2</translation>
    </message>
    <message>
        <source>Only those of the metamodel hold so far.</source>
        <translation>Por ahora solo rigen las del metamodelo.</translation>
    </message>
    <message>
        <source>No other model was studied.</source>
        <translation>No se estudió ningún otro modelo.</translation>
    </message>
    <message>
        <source>Add, remove, move and relink objects</source>
        <translation>Añadir, quitar, mover y reenlazar objetos</translation>
    </message>
    <message>
        <source>Objects in a variant: %1</source>
        <translation>Objetos en una variante: %1</translation>
    </message>
    <message>
        <source>%1, and widened to take in your model</source>
        <translation>%1, y ampliado para incluir su modelo</translation>
    </message>
    <message>
        <source>Your model shows none beyond what its metamodel demands.</source>
        <translation>Su modelo no muestra ninguno más allá de lo que exige el metamodelo.</translation>
    </message>
    <message>
        <source>These hold throughout your model, so variants keep them up.</source>
        <translation>Se cumplen en todo su modelo, así que las variantes los mantienen.</translation>
    </message>
    <message>
        <source>%1 The first %L2 of %L3 are listed.</source>
        <translation>%1 Se muestran los primeros %L2 de %L3.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::Section</name>
    <message>
        <source>New</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::SizeDialog</name>
    <message>
        <source>Size of the Variants</source>
        <translation>Tamaño de las variantes</translation>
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
            <numerusform>Su modelo tiene %Ln objeto. Deje ambos campos vacíos para que el tamaño se adapte a él.</numerusform>
            <numerusform>Su modelo tiene %Ln objetos. Deje ambos campos vacíos para que el tamaño se adapte a él.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::Soundtrack</name>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Activar el sonido</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Desactivar el sonido</translation>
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
        <translation>Acotar o bloquear valores concretos de la variante seleccionada</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Características</translation>
    </message>
    <message>
        <source>How far each feature varies, wherever it occurs</source>
        <translation>Cuánto varía cada característica, dondequiera que aparezca</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Structure, size, constraints and habits</source>
        <translation>Estructura, tamaño, restricciones y hábitos</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Metas</translation>
    </message>
    <message>
        <source>Objectives and dimensions</source>
        <translation>Objetivos y dimensiones</translation>
    </message>
    <message>
        <source>More for the search space</source>
        <translation>Más opciones del espacio de búsqueda</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>• Unsaved: %1</source>
        <translation>• Sin guardar: %1</translation>
    </message>
    <message>
        <source>No profile yet</source>
        <translation>Aún sin perfil</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::SpaceTree</name>
    <message>
        <source>Search space</source>
        <translation>Espacio de búsqueda</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Propiedad</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Give every variant the value that the selected one has</source>
        <translation>Dar a todas las variantes el valor que tiene la seleccionada</translation>
    </message>
    <message>
        <source>any</source>
        <translation>cualquiera</translation>
    </message>
    <message>
        <source>%1 to %2, %3. Type a number to clamp it, or nothing to let it go.</source>
        <translation>De %1 a %2, %3. Escriba un número para acotarlo, o nada para liberarlo.</translation>
    </message>
    <message>
        <source>Give every variant all of this as the selected one has it</source>
        <translation>Dar a todas las variantes todo esto tal como lo tiene la seleccionada</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number, so the range of %2 stays as it was.</source>
        <translation>&apos;%1&apos; no es un número, así que el rango de %2 queda como estaba.</translation>
    </message>
    <message>
        <source>The range of %1 stays as it was, because %2.</source>
        <translation>El rango de %1 queda como estaba, porque %2.</translation>
    </message>
    <message>
        <source>%1 is locked with its element or its feature. Unlock that in the outline, or under Features.</source>
        <translation>%1 tiene el bloqueo de su elemento o de su característica. Quítelo en el esquema o en Características.</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::SteeringBar</name>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>How variants are found and shown</source>
        <translation>Cómo se buscan y se muestran las variantes</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>What the search strives for</source>
        <translation>Lo que persigue la búsqueda</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Eje X</translation>
    </message>
    <message>
        <source>The quality that changes from left to right</source>
        <translation>La cualidad que cambia de izquierda a derecha</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Eje Y</translation>
    </message>
    <message>
        <source>The quality that changes from top to bottom</source>
        <translation>La cualidad que cambia de arriba abajo</translation>
    </message>
    <message>
        <source>Bins and axes</source>
        <translation>Intervalos y ejes</translation>
    </message>
    <message>
        <source>Give an axis more or fewer bins, or add and remove axes</source>
        <translation>Dar a un eje más o menos intervalos, o añadir y quitar ejes</translation>
    </message>
    <message>
        <source>No objective</source>
        <translation>Sin objetivo</translation>
    </message>
    <message>
        <source>Only your choices steer the search</source>
        <translation>Solo sus elecciones guían la búsqueda</translation>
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
        <translation>Todos los objetivos</translation>
    </message>
    <message>
        <source>Several…</source>
        <translation>Varios…</translation>
    </message>
    <message>
        <source>Choose several objectives, and how much each counts</source>
        <translation>Elegir varios objetivos y cuánto cuenta cada uno</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::StyleEditor</name>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Drawn as</source>
        <translation>Dibujar como</translation>
    </message>
    <message>
        <source>Arrow from</source>
        <translation>Flecha desde</translation>
    </message>
    <message>
        <source>Arrow to</source>
        <translation>Flecha hasta</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Draw this class as it was at first</source>
        <translation>Dibujar esta clase como al principio</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>Redondeada</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipse</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Rombo</translation>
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
        <translation>Turquesa</translation>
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
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Ámbar</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Otro…</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Its container</source>
        <translation>Su contenedor</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::Suspects</name>
    <message>
        <source>a bug hunt suspects it</source>
        <translation>una caza de bugs lo señala como sospechoso</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::Timeline</name>
    <message>
        <source>Pause or play</source>
        <translation>Pausar o reproducir</translation>
    </message>
    <message>
        <source>Background, guides and other ways of looking</source>
        <translation>Fondo, guías y otras formas de ver</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Drag to scrub all previews in step. The arrow keys go frame by frame.</source>
        <translation>Arrastre para recorrer todas las vistas previas a la vez. Las flechas avanzan fotograma a fotograma.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Solo: show only this</source>
        <translation>Solo: mostrar únicamente esto</translation>
    </message>
    <message>
        <source>Mute: hide this</source>
        <translation>Silenciar: ocultar esto</translation>
    </message>
    <message>
        <source>Lock: keep this as it is while the rest evolves</source>
        <translation>Bloquear: dejar esto como está mientras el resto evoluciona</translation>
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
        <translation>Ahí no se puede crear un objeto %1. Haga clic en una caja que no esté atenuada.</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>Crear %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot lead from %2 to %3.</source>
        <translation>&apos;%1&apos; no puede ir de %2 a %3.</translation>
    </message>
    <message>
        <source>Connect with %1</source>
        <translation>Conectar con %1</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::ToolPalette</name>
    <message>
        <source>Find a tool</source>
        <translation>Buscar herramienta</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Select and move (Esc)</source>
        <translation>Seleccionar y mover (Esc)</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
</context>
<context>
    <name>modelgrove::workbench::TreeModel</name>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>no encontrado</translation>
    </message>
    <message>
        <source>This child lies in another file. Go to Target, on its container, opens it.</source>
        <translation>Este hijo está en otro archivo. Se abre con Ir al destino, en su contenedor.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 a %L2</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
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
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Show only the objects that have these words in their name, class or text</source>
        <translation>Mostrar solo los objetos con estas palabras en su nombre, clase o texto</translation>
    </message>
    <message>
        <source>The objects of the model</source>
        <translation>Los objetos del modelo</translation>
    </message>
    <message>
        <source>The first %L1</source>
        <translation>Los primeros %L1</translation>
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
        <translation>Cuánto cuenta: a la izquierda para tener menos, a la derecha para tener más</translation>
    </message>
    <message>
        <source>How much it counts beside the other objectives</source>
        <translation>Cuánto cuenta frente a los demás objetivos</translation>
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
        <translation>Más, %L1</translation>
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
        <translation>Abrir mi DSL…</translation>
    </message>
    <message>
        <source>Open a model or a metamodel of your own language, or a saved exploration</source>
        <translation>Abrir un modelo o un metamodelo de su propio lenguaje, o una exploración guardada</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Pick a starting point, star the variants you like, and grow more like them.</source>
        <translation>Elija un punto de partida, destaque las variantes que le gusten y cultive más como ellas.</translation>
    </message>
    <message>
        <source>Start from an example</source>
        <translation>Empiece con un ejemplo</translation>
    </message>
    <message>
        <source>Or from your own files</source>
        <translation>O con sus propios archivos</translation>
    </message>
    <message>
        <source>Files that you open will be listed here.</source>
        <translation>Los archivos que abra aparecerán aquí.</translation>
    </message>
    <message>
        <source>Or drop a file on this window. These open too: %1.</source>
        <translation>O suelte un archivo en esta ventana. También se abren: %1.</translation>
    </message>
</context>
</TS>
