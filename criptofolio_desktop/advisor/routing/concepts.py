"""Words that mean the same to the router, in both languages, so that one example covers many.

Words are written without accents, and an underscore joins the words of a phrase. A key with
several words gives several concepts. Run `make router` after a change.
"""

FILLER = """
    a a_dia_de_hoy a_ver abierta abiertas abierto abiertos able about absolutely acabado acabo acaso
    according acerca acerca_de across actual actuales actually actualmente ademas afecta afectan
    afecten affect affecting affects after_all afternoon again ah ahi ahora ahora_mismo ahora_que
    ahorita al al_final algun_modo all_right alli along alongside already alright also although
    altogether always am ambas ambos amigo an and anda_ya another anyway anyways anywhere appear
    appears approx approximate approximately aprox aproximadamente aproximado aqui are around as
    as_of_now asap asi asi_que ask at at_present at_the_moment at_this_point atm aun ayuda ayudame
    ayudar ballpark based basically basicamente bastante be because been before being bit bloody
    both bottom_line breve brevemente brief briefly bring bring_up bro bruto btw bua buah bud buddy
    buenas buenas_tardes bueno buenos_dias build bunch busca buscame buscar but bye calcula
    calculame calcularme calculas calculate can can_you candidatas candidates candidatos capital
    cara_a care certainly chaval che check cheers cifra claro clear clearly colega come comenta
    comentame compadre completely compute con concerning concretamente concretas concreto concretos
    confirm confirma confirmar cono conocer conoces considering consultar contando contar
    corresponde corresponden cosa could counting couple create cuenta_me cuentame cuestion
    curiosidad curious current currently dafuq dame damn dar darme das de de_cara_a de_momento dear
    decir decirme definitely del demonios deseo desglosado detallada detallado diablos dices did
    diga digas dime dinos disculpa display do does doing_it done draft duda duda_rapida dude dunno e
    earlier echa echar efectuado eh either el elabora else en en_concreto en_cuanto_a
    en_este_momento en_estos_momentos en_plan en_realidad en_serio encuentra end_of_the_day end_up
    ended_up enseguida ensename ensenar ensenarme ensenas entirely entonces era es esa ese eso_de
    espana espanol espanola especially especifica especificas especificos esta estado_haciendo estan
    estando estar estas este este_momento estimacion estimada estimado estimate estimated esto estos
    even even_so evening eventually exact exacta exactamente exactly exacto factoring fast favor
    fetch fetch_me figure_out fijate filter filtra finally finalmente find find_out folks for forget
    forgot forgotten forma formas frankly freaking from fue fueron genera generally generame generar
    generate get get_back get_me gets_back getting gimme give give_it given given_that glad go_ahead
    go_over going_to gonna good_afternoon good_evening good_morning got_it gotta gotten grab gracias
    gross guess guey gusta gustaria guy guys ha haber habia habido habla hablame hacer hacerme haces
    hago haha han hang happen happen_to happened happening happens has hasta_ahora hasta_la_fecha
    having hay haya haz hazme hecho heck hell hello help help_me help_with helpful here hermano hey
    hi hice hicimos hit_me hiya hizo hmm hmmm hola hombre honest honestly hope hoy_por_hoy hubo
    i_need i_want i_would_like id_like idea ideas if_there igualmente importe in in_plain_english
    in_simple_terms incl includes including incluidas incluido incluso incluyendo indica indicame
    indicarme individual individually inform informame interesa interested into is item jaja jefe
    joder junto just just_wondering justamente justo keen keep_track kind kind_of kinda kindly know
    knowing known la la_verdad las lately lay lay_it_out lay_out le lemme les let let_me_know let_us
    lets level like like_to likely list lista listado listame literally little little_bit lo lo_de
    lo_del loads lol look look_at look_up looking looking_at looks lookup los lot_of love_to luego
    macho mainly maja majo make_sure man manera maneras map_out mas_o_menos mate may maybe me
    me_calculas me_cuentas me_das me_dices me_ensenas me_gustaria me_haces me_muestras me_pasas
    me_sacas might mind mind_telling mira mirame mirar mirarme miras mire mismamente mister modo
    moment more_or_less morning mostly mostrar mostrarme muestra muestrame muestras muy nada_mas nah
    narices near necesitamos necesitaria necesito need needed needs nene net neta netas neto netos
    nice normally nos note noticed now nowadays nuestro number o o_sea obviously ocurre ocurrio of
    oh oiga ok okay okey oki olvidado olvide omg on on_earth one one_more only onto open
    oportunidades opportunities or os osea otra otra_cosa otro our_own out out_of_curiosity output
    over overall_then oye oyes pa pal para pasame pasarme pasas paso patrimonial patrimoniales
    perdon perdona perdone perhaps pero pibe plainly please plis pls plz poco podemos podido podras
    podria podrias podrias_decirme ponme por por_curiosidad porfa porfavor porfi porfis possible
    possibly practicamente precise precisely pregunta pregunta_rapida preguntar prepara preparame
    preparar prepare present presently pretty print probably produce provide ps pudieras puedas
    puede puedes puedo pues pull pull_up puta puto putting queremos queria question quick quick_one
    quickly quiera quieres quiero quisiera quisiera_saber quite quiza quizas r rapido rather read
    real real_quick reales realice really realmente recently recientemente recordar recuerdame
    recuerdo regarding related remember remind respecto_a resulta right right_away right_now rn
    rollo rough_idea roughly run run_through sabe saber sabes sabes_si sabria sabrias
    sabrias_decirme saca sacame sacarme sacas se sea search see seeing seem seems seen seguir segun
    seguro send_me sepa sepas ser serious seriously several shoot shoot_me show showing shown shows
    si_hay sido siempre siendo sigo sigue siguen simple simplemente simply since_then sinceramente
    sir sitting size so so_far so_that sobre solamente solo some somehow somewhere son soon sorry
    sort sort_of sorta spain spanish specific specifically spell_out spit still straight straight_up
    stuff su such sum_it supposed sure sus take_a_look taking talk tambien tambn tan tanto tb tbh te
    tell telling tells tema tema_de tengas teniendo_en_cuenta than thank_you thanks that the
    the_heck the_hell then there these these_days thing things this tho those though through throw
    throw_me thx tia tienes till_now tio tipo tmb to to_be_honest to_date todavia together total_que
    totally truly try trying tu ty type_of u ugh uh uhm ultimamente um un una unas unos unsure until
    until_now up_to ur use used usually uy va_a vale_pues vamos veamos veas venga veo ver verdad
    very ves view view_of vistazo_a walk wanna want want_to wanted wanting wants way ways well wey
    whether while wise wish with within wonder wondering work_out would_like would_love wow xa
    xfa xfi y ya yeah yep yes yet yo yo_que you your
"""

CONCEPTS = {
    "what": "what whats wat wht wtf wth que q k ke",
    "which": "which cual cuales",
    "how": "how hows como que_tal",
    "much": """how_much how_many much many amount amounts quantity quantities number_of units cuanto
        cuanta cuantos cuantas qto cnto kuanto cantidad cantidades unidades cnt cuant hw_much
        howmuch cuantito qnto""",
    "when": "when cuando date dates fecha fechas how_long since_when desde_cuando",
    "where": "where wheres donde dnd dond adonde en_donde",
    "why": "why por_que porque xq pq how_come",
    "who": "who whos quien quienes",
    "my": "i im ive id my mine we our myself mi mis mio mia mios mias he estoy soy llevo hemos",
    "it": "it its them they eso ello ellos ellas",
    "if": """if suppose supposing imagine assuming assume say hypothetically scenario simulate
        simulation si supon supongamos suponiendo imagina imaginate escenario simula simulacion
        en_caso_de pongamos ponle scenarios hypothetical simular simulame supongo thinking_of
        thinking_about planning_to pensando_en pon_que pongamos_que digamos pretend""",
    "would": "would wd seria serian pasaria quedaria supondria afectaria subiria cambiaria",
    "will": "will future next_week next_month tomorrow futuro manana sera",
    "not": """no not dont doesnt didnt cant cannot isnt arent havent without sin ni ningun ninguna
        couldnt wasnt hasnt""",
    "any": "any anything something algo algun alguna alguno algunos algunas",
    "total": """total totals overall all everything whole entire combined in_all lifetime all_time
        ever todo toda todos todas global conjunto entero entera completo completa general full
        acumulado acumulada since_i_started desde_el_principio desde_que_empece""",
    "hold": """hold holding have got own owned possess left remaining hodl hodling sitting_on keep
        kept held contain contains tener tenemos tiene tienen queda quedan guardo dispongo
        have_i_got keeping holds atesoro to_my_name in_my_name holdeo holdeando hodleo conservo
        mantengo retain remains remain restan restante restantes sobra a_mi_nombre contents
        contenido contiene inside dentro stacked""",
    "balance": """balance balances position stack bag stash saldo saldos posicion tenencia stake_in
        pile saco bolsa_de""",
    "portfolio": """portfolio porfolio folio holdings bags investments investment net_worth wealth
        positions cartera portafolio portafolios patrimonio inversiones inversion posiciones
        tenencias inventory inventario hodlings portfolios carteras portafoleo nest_egg ahorros
        chiringuito""",
    "coins": """coin coins crypto cryptos cryptocurrency cryptocurrencies token tokens asset assets
        altcoins alts ones shitcoins moneda monedas cripto criptos criptomoneda criptomonedas
        criptodivisas activo activos criptoactivos picks bets currencies divisas cryptocoins
        criptillas altcoin memecoins proyectos""",
    "money": """money funds cash fiat dinero pasta fondos efectivo guita plata liquidez dough
        cheddar perras lana parne""",
    "account": """account accounts wallet wallets exchange exchanges platform platforms cuenta
        cuentas monedero monederos billetera plataforma plataformas brokers broker venues venue
        custodios billeteras carteras_frias""",
    "worth": """worth value valued valuation values equity vale valen valor valorada valorado
        valorados valoracion asciende suma suman equivale equivalen valorar""",
    "would worth": "valdria valdrian valdra valdran",
    "would hold": "tendria tendre",
    "would pay": "pagaria tributaria pagariamos costaria clavaria clavarian quitaria",
    "price": """price prices priced quote quotes trading trading_at going_for rate px precio precios
        cotiza cotizan cotizacion cotizaciones cuesta cuestan a_cuanto a_como a_como_anda a_como_va
        a_cuanto_anda a_cuanto_va going_rate spot a_cuanto_esta en_cuanto_esta en_cuanto_anda""",
    "what {coin} price": "whats_{coin}_at what_is_{coin}_at",
    "much price {coin}": """how_much_is_{coin} how_much_is_one_{coin} how_much_is_a_{coin}
        how_much_for_one_{coin} cuanto_esta_{coin}""",
    "latest": "latest last live recent newest ultimo ultima ultimos ultimas reciente en_vivo",
    "today": "today todays hoy 24h",
    "realized": """realized realised realize realise locked_in realizado realizada realizados
        realizadas materializado materializadas""",
    "unrealized": """unrealized unrealised paper on_paper latente latentes no_realizado no_realizada
        no_realizados no_realizadas sin_realizar""",
    "return": """roi returns performance perform performed performing yield rentabilidad rendimiento
        rentable rinde rendido retorno""",
    "doing": "doing going voy va van ido yendo marcha anda haciendo",
    "most": """most biggest largest top main heaviest dominant smallest mayor mayores principal
        principales mas_grande mas_grandes""",
    "more": "more less higher lower better worse mas menos",
    "summary": """summary summarize summarise overview snapshot recap rundown status situation
        picture glance resumen resume resumeme situacion estado vistazo panorama foto vision
        resumencillo resumencito summery sumary tldr gist roundup brief_me lowdown scoop big_picture
        birds_eye sintesis repaso balance_general radiografia""",
    "detail": "detail details detailed info information detalle detalles informacion ficha",
    "kpi": """kpi kpis metrics metric indicators stats statistics key_figures key_numbers numbers
        figures dashboard indicadores metricas estadisticas cifras numeros win_rate tasa_de_acierto
        indicador metrica headline cifras_clave datos_clave key_stats scorecard cuadro_de_mando
        hit_rate success_rate strike_rate porcentaje_de_acierto aciertos""",
    "share": """percent percentage percentages pct share shares weight weights weighting weighted
        proportion fraction portion part exposure exposed dominance porcentaje porcentajes
        por_ciento peso pesos pesa pesan proporcion parte exposicion representa representan supone
        represent represents make_up makes_up heavy overweight""",
    "split": """allocation allocated split distribution distributed spread divided composition mix
        pie pie_chart made_up reparto repartida repartido repartidas repartidos reparte distribucion
        distribuida distribuido distribuidas distribuidos distribuye composicion compone compuesta
        asignacion dividida divide sliced slices slice carved mixed quesito tarta desglosada
        distribuyen reparten reparticion repartimiento trozo porcion asignado asignados allocations
        allocate distribute""",
    "breakdown": "breakdown break_down broken_down desglose desglosa desglosame",
    "tax": """tax taxes taxed taxable taxation taxman irpf hacienda aeat renta impuesto impuestos
        fiscal fiscales fiscalidad fiscalmente tributar tributo tributa tributacion tax_return
        agencia_tributaria fisco modelo_100 cuota tax_office liability tax_bill factura_fiscal
        impositivo taxwise cgt hmrc irs tributos tributando tributare tributado tribute tributan
        impositiva accountant gestor gestora gestoria asesor""",
    "declare": """declare declaring declared filing declaracion declaraciones declarar declaro
        presentar presento to_file i_file""",
    "owe": """owe owed owing due bill deber toca have_to must a_pagar clavar clava set_aside
        put_aside devolver apartar reservar quitar quita cobrar cobra cheque bite damage on_the_hook
        sopla soplar sablazo clavada palo atraco mordida se_lleva se_llevaria se_queda se_quedaria
        adeudo deuda""",
    "pay": "pay paid paying pagar pago pague pagado pagare apoquinar",
    "report": "report reports reporting informe informes reporte",
    "base": "savings_base tax_base taxable_base base_del_ahorro base_imponible",
    "carry": """carry carried carry_forward carryforward carry_over offset offsets compensar
        compensacion compenso arrastro arrastrar arrastradas pendientes anos_anteriores
        previous_years""",
    "income": """income rewards reward staking interest airdrop airdrops ingresos recompensas
        intereses rendimientos rendimientos_del_capital capital_mobiliario""",
    "year": """year years yearly annual tax_year fiscal_year ano anos anio ejercicio ejercicios
        anual""",
    "compare": """compare compared comparing comparison vs versus against difference differences
        differ between change changed side_by_side compara comparar comparame comparacion
        comparativa comparado comparada frente contra respecto diferencia diferencias entre cambio
        cambiado cambia variado varia variacion""",
    "compare it": "comparalo comparala comparalos comparamelo",
    "problem": """problem problems issue issues error errors wrong mistake mistakes warning warnings
        flag flags flagged inconsistency inconsistencies inconsistent anomalies anomaly broken
        defects discrepancies discrepancy mismatch odd weird fix alerts problema problemas errores
        fallo fallos falla mal incidencia incidencias aviso avisos inconsistencia inconsistencias
        incoherencias anomalias descuadre descuadres raro alertas corregir arreglar advertencias
        should_fix off_in fishy suspicious glitches faults red_flags blocking marcadas marcados
        senaladas defectos anomalia erroneas pegas alerta dodgy sketchy bogus messed_up mess screwed
        buggy bug bugs corrupt corrupted invalid incorrect inaccurate faulty irregularities
        conflicts concerns incoherencia inconsistente incorrecto incorrecta incorrectos erroneo
        erroneos chungo sospechoso sospechosas irregularidades defecto roto rotos advertencia
        marcada marca bandera""",
    "sound": """integrity consistent correct clean reliable trust trustworthy healthy health quality
        valid accurate in_order fine sound sane ready good integridad coherente coherentes correcto
        correctos correcta correctas bien fiable fiables fiar fiarme calidad cuadra cuadran en_orden
        limpio limpios listo listos consistentes add_up adds_up sanity sanity_check cuadre cuadren
        safe_to legit solid tidy okay_to_file all_good validated integros integra sano sanos saneado
        correctamente""",
    "review": """review audit verify validate revisa revisar revision audita comprueba verifica
        health_check chequeo chequea comprobar revisame reviewing diagnostics diagnose diagnostic
        diagnostico scan inspect inspection inspeccion auditoria auditar checkup verificacion
        verificar validar valida comprobacion""",
    "data": """data ledger records books import imports imported file files csv export exports
        bookkeeping datos dato registros libro contabilidad importacion importado importados
        importar archivo archivos fichero ficheros""",
    "missing": """missing miss gap gaps holes incomplete lack lacks lacking unknown complete falta
        faltan faltante faltantes faltando hueco huecos laguna lagunas incompleto incompleta
        incompletos incompletas desconocido completos completas carecen forget_to_import
        forgot_to_import partial parcial blind_spots left_out absent omitted skipped blank blanks
        uncovered lacked faltaria faltara falte falten ausentes omitido vacios agujeros desconocida
        desconocidos leaving_out left_off excluded not_counted uncounted completar""",
    "not price": "unpriced unvalued sin_valorar no_quote",
    "history": """history historial historico historia timeline log story_of backstory chronology
        chronological over_the_years track_record cronologia recorrido""",
    "lots": """lot lots tax_lots batches lote lotes queue cola tramos parcels tranches partidas
        paquetes paquete parcel tranche batch layers chunks partida tandas""",
    "buy": """buy buying purchase acquire acquisition compra comprando comprar compro adquisicion
        adquirido""",
    "sell": """sale sell selling cash_out cashed_out dump liquidate vender vendo vendiera vendiese
        vendiendo venta venderlo liquidar offload unload exit get_out_of get_rid_of take_profit
        take_profits dumping cashing_out liquidated venderia vendiendolo venderlos venderlas
        vendemos liquido liquidara deshago deshacerme suelto soltar salgo_de sacar sacarlo
        quito_de_encima quitarme cash_in cash_them_out off_load unloading offloading dispose
        disposing disposed ditch ditching close_my closing_my liquidating soltara venderle venda
        vendas liquidando deshiciera salirme quitarmelos desprenderme""",
    "trades": """transaction transactions trade trades tx txs movements activity operations
        transaccion transacciones operacion operaciones movimiento movimientos orders
        trading_history movs movimentos transas ops txns txn transacs trans extracto statement""",
    "cost": """cost costs cost_basis basis invested invest spent spend coste costes costo costado
        costaron coste_de_adquisicion base_de_coste invertido inverti invertir metido meti gastado
        gaste puesto put outlay desembolso""",
    "average": """average avg mean_price dca entry medio media promedio entrada per_coin per_unit
        por_unidad unitario weighted_average mean_cost cost_per price_per_coin paid_per medios
        promediado promedia""",
    "breakeven": """breakeven break_even breaking_even broke_even recover recoup money_back
        equilibrio punto_muerto recuperar recupero recupere umbral_de_rentabilidad a_cero en_tablas
        empatar ni_ganar_ni_perder en_paz flat whole_again made_whole break_evens zero_profit
        no_profit_no_loss not_lose not_to_lose stop_losing without_losing no_perder sin_perder
        quedarme_igual quedar_igual en_cero ras a_la_par amortizar amortizo recuperarme salir_sin
        get_even back_to_even am_i_even be_even come_out_even im_even dejo_de_perder dejar_de_perder
        no_longer_losing no_palmar""",
    "reach": """tocara hit hits hitting reach reaches reached reaching goes go went gets touches
        climbs llega llegue llegara llegase llegar llegan alcanza alcance alcanzara alcanzase toque
        tocase pone pusiera ponga estuviera estuviese valiera valiese fuera vuelve how_high
        gets_back_to got_to se_va_a se_fuera_a se_pone se_pusiera sees lands ends_up ends_up_at
        trades_at is_at were_at tops breaks planta plantara cotizara cotizase llegaria llegando
        llegaran vuelva volviera""",
    "mean": """mean means meaning meant define definition explain explanation stand_for understand
        term concept eli5 significa significan significado quiere_decir definicion explica explicame
        explicar explicarme explicas explicacion entiendo entiende consiste termino concepto refiere
        interpret interpreta significar tontos dummies beginner plain_words plain_english
        simple_terms simply_put layman laymans dont_get dont_understand no_entiendo
        no_me_queda_claro no_pillo no_se_que en_cristiano palabras_sencillas aclara aclarame clarify
        confused confusing""",
    "method": """calculated computed measured measure measures work works worked_out formula
        se_calcula se_calculan calculo mide funciona sirve""",
    "should": """should shall recommend recommendation advice advise suggest good_time good_idea
        deberia recomiendas recomienda recomendacion aconsejas consejo conviene buen_momento
        buena_idea merece_la_pena vale_la_pena opinion opinas advisable worth_buying recomiendame
        invierto""",
    "predict": """predict prediction forecast target think prediccion pronostico prevision crees
        subira llegara_a heading next_bull proximo opinion_on will_it cycle ciclo outlook potential
        potencial undervalued overvalued infravalorado""",
    "fee": "fee fees commission commissions gas comision comisiones",
    "except": "except excluding exclude besides apart excepto salvo excluyendo quitando aparte",
    "country": """portugal andorra germany france italy uk usa america mexico argentina dubai
        navarre basque alemania francia italia eeuu navarra vasco euskadi bizkaia""",
    "much worth": "a_cuanto_asciende a_cuanto_ascienden",
    "first": "first oldest earliest first_time primera primer primero primera_vez antiguo antigua",
    "my hold": "tengo poseo",
    "my owe": "debo tengo_que",
    "forex": "exchange_rate tipo_de_cambio",
    "gain": "pnl p_l pl result results resultado resultados make making made sacado saque sacando",
    "gain profit": """gain gains gained gaining profit profits profitable earn earned earnings
        earning win wins winning won green ahead in_the_black ganado ganando gane gano gana ganan
        ganar ganancia ganancias beneficio beneficios plusvalia plusvalias verde positivo forrado
        pay_off paid_off paying_off minted rentado ganancia_neta ganadas lucro provecho""",
    "gain loss": """loss losses lose loses lost losing red underwater under_water rekt bleeding
        perdido perdiendo perdi pierdo pierde pierden pierda perdiera perdieran perder perdida
        perdidas minusvalia minusvalias rojo numeros_rojos negativo palmado palmando palme palmo
        flopped behind bled burned burnt hurting sinking in_the_hole out_of_pocket palmada
        perdiendole sangrando pillado pillada atrapado""",
    "up": "up arriba",
    "down": "down abajo",
    "would gain profit": "ganaria sacaria",
    "would gain loss": "perderia palmaria",
    "rise": """rise rises rose risen rising pump pumps pumped moon moons mooned jump jumps jumped
        rally rallies rallied surge surges surged soars climb climbed increase increases increased
        appreciates grow grows grew grown bull bullish skyrockets sube suba suban subiera subieran
        subiese subir suben subida subidas subido subio dispara disparan disparara revaloriza
        revalorizado aumenta aumentan aumento crece crecido crecio alza alcista repunte rips booms
        boom explodes rebounds bounce bounces rebote rebota pumpea despega despegan incremento
        incrementa aprecian revalorizan subidon subidita rebound upside""",
    "fall": """drop drops dropped dropping fall falls fell fallen falling crash crashes crashed
        crashing dip dips dipped dumps dumped tank tanks tanked plunge plunges plunged plummets
        collapse collapses collapsed decline declines declined decrease decreases slump slumps sinks
        slides correction bear bearish selloff downturn haircut depegs baja baje bajen bajara
        bajaran bajase bajar bajan bajada bajadas bajon bajado cae caiga caigan cayera cayeran
        cayese caer caen cayo caido caida caidas desploma desploman desplomara desplome hunde hunden
        hundiera derrumba batacazo correccion corrige bajista descenso retroceso retrocesos hostia
        nukes nuked nuke craters cratered wipes wiped_out bleeds dives tumbles tumbled sheds slashed
        crumbles implodes winter invierno criptoinvierno pega_un_bajon se_va_al_garete descienden
        desciende deprecia deprecian devalua recorte crac hundimiento se_dejara se_deja downside
        wipeout meltdown bloodbath crashea""",
    "double": """double doubles doubled doubling duplica duplican duplicara duplicaran dobla doblan
        doblara doble""",
    "triple": "triple triples tripled triplica triplican triplicara",
    "halve": "halve halves halved",
    "half": "half mitad",
    "fourth": "cuarto cuarta a_quarter one_quarter",
    "shock": "shock shocks stress stress_test estres",
    "market": "market mercado markets mercados across_the_board",
    "best": """best top_performer winner winners mejor mejores ganadora ganadoras estrella strongest
        star standout""",
    "best worst": """worst loser losers peor peores perdedora perdedoras deepest dogs duds laggard
        laggards weakest hardest_hit ruinosa""",
    "risk": """risk risks risky riskiness riskier riesgo riesgos arriesgada arriesgado arriesgando
        rollercoaster roller_coaster dangerous danger gamble montana_rusa peligrosa peligro""",
    "risk ratio": """sharpe sortino beta alpha alfa var cvar value_at_risk valor_en_riesgo
        risk_adjusted correlation correlated correlacion standard_deviation desviacion_tipica""",
    "volatility": """volatility volatile vol swing swings swingy bumpy choppy choppiest wild wildest
        turbulent turbulence rough roughest fluctuate fluctuates fluctuations calm calmest calmer
        quietest craziest volatilidad volatil volatiles movido movidos movida agitado agitada
        agitados turbulento turbulentos vaivenes bandazos oscila oscilaciones fluctua tranquilo
        tranquilos locos crazy jumpy shaky stormy erratic unstable nervous se_movio loco revuelto
        revueltos inestable inestables convulso convulsos meneo sacudidas""",
    "heatmap": "heatmap heat_map calendar map mapa_de_calor mapa calendario",
    "drawdown": """drawdown drawdowns draw_down dd trough bottom bottomed underwater_chart
        underwater_curve underwater_plot caida_maxima maxima_caida fondo valle max_dd mdd
        peak_to_trough pullback pullbacks retracement socavon bache baches""",
    "peak": """all_time_high ath peak peaks high highs highest the_top record_high maximo_historico
        maximo maximos pico picos cima off_the_highs high_water watermark tope techo""",
    "max": "max maximum maxima",
    "benchmark": "benchmark",
    "beat": "beat beating beaten outperform outperformed outperforming batido bato superado",
    "return weighted": "twr mwr xirr irr tir cagr time_weighted money_weighted ponderada ponderado",
    "annualised": "annualised annualized anualizada anualizado",
    "abroad": """abroad foreign overseas offshore outside_spain outside_of_spain non_spanish
        extranjero extranjeros extranjera extranjeras exterior fuera_de_espana de_fuera informativa
        informative fuera_del_pais tengo_fuera tenia_fuera exchanges_de_fuera other_countries
        another_country international internacionales no_espanoles""",
    "abroad form": "721 modelo_721 form_721 m721 model_721",
    "other_tax": """720 714 wealth_tax vat iva inheritance herencia sucesiones autonomo autonomos
        ibi seguridad_social social_security self_employed corporate_tax sociedades property_tax
        impuesto_de_patrimonio impuesto_sobre_el_patrimonio""",
    "threshold": """threshold limit exceed exceeds above umbral limite supero supera superan trigger
        triggers cross crossed surpass rebaso sobrepaso excedo supere""",
    "obliged": """obliged obligated obligation required mandatory need_to obligado obligada
        obligacion obligatorio hace_falta""",
    "deadline": "deadline plazo campana fecha_limite",
    "yearend": "yearend year_end end_of fin_de_ano finales final_de cierre",
    "box": "box boxes casilla casillas renta_web",
    "derivatives": """futures perpetual perpetuals perp perps derivative derivatives leverage
        leveraged margin funding options contract contracts longs shorts shorting liquidations
        futuros perpetuo perpetuos derivados apalancamiento apalancado apalancadas apalancados
        margen opciones contrato contratos largos cortos financiacion degen long short longed
        shorted cfd cfds swaps_perpetuos futuro_perpetuo palanca shortear""",
    "transfer": """deposit deposits deposited withdrawal withdrawals withdrew withdrawn transfers
        sent received deposito depositos deposite depositado retirada retiradas retiro retiros
        retire retirado transferencia transferencias traspasos envie envios recibi recibido
        recibidas recibidos ingrese""",
    "swap": "swaps swapped conversions converted permuta permutas intercambios conversiones",
    "action": """send transfer move withdraw swap convert place order stake delete remove erase add
        edit set alert notify connect link_my install reset switch email open_a book cancel envia
        enviar manda mandar transfiere transferir mueve pasa_mis retira retirar vende comprame borra
        borrar elimina eliminar anade anadir edita editar avisame conecta conectar configura
        orden submit por_mi on_my_behalf""",
    "settings": """password language dark_mode theme settings seed_phrase private_key api_key pdf
        excel contrasena idioma ajustes frase_semilla clave_privada""",
    "chart": """chart charts graph curve plot visualize visualise draw grafico grafica curva dibuja
        pinta""",
    "evolve": """evolution evolve evolved evolving over_time trend trending growth progress
        progressed progression trajectory developed fared behaved evolucion evolucionado evoluciono
        tendencia crecimiento progreso trayectoria comportado comportamiento con_el_tiempo
        en_el_tiempo a_lo_largo_del_tiempo variando fluctuado moved moving tracked tracking journey
        path""",
    "reduce": """reduce reducing minimize minimise optimize optimise save saving savings avoid
        legally legal cut lower_my shrink write_off deduct reducir reduzco minimizar optimizar
        optimizacion ahorrar ahorro ahorraria ahorrarme evitar legalmente rebajar desgravar
        desgravan deducir bajar_el bajar_mis bajar_los bajar_la bajar_mi shave trim slash lessen
        cutting lowering minimising minimizing optimising optimization optimisation efficient
        advantage benefit_from deductible deduction aprovechar aprovecho aligerar abaratar recortar
        disminuir reducirla rebajo rebaja reduciria desgravarme deducirme""",
    "harvest": """harvest harvesting harvested harvestable crystallise crystallize tlh lock_in
        aflorar aflorando afloro cosecha cosechar materializar""",
    "month": "month months monthly mes meses mensual mensuales",
    "day": """day days daily week weeks weekly periods dia dias diario diaria semana semanas epocas
        periodos""",
    "since": "since ago desde hace during durante",
    "each": "by cada each every per",
    "was": "was were had tenia valia estaba estuvo iba",
    "had": "had_bought had_invested had_never had_held had_kept had_sold hubiera hubiese",
    "concentration": """diversified diversification concentrated concentration diversificada
        diversificado diversificacion concentrada concentrado concentracion diversify diverse
        undiversified overexposed dependent depend reliant rely eggs basket hhi herfindahl top_heavy
        lopsided single one_coin one_asset effective diversificar sobreexpuesto dependo depende
        dependencia huevos cesta sola un_solo efectivas horse all_in spread_out well_spread balanced
        unbalanced skewed dominated dominates dominate reliance overreliant overconcentrated
        equilibrada desequilibrada descompensada variada una_sola_carta domina acapara""",
    "too": """enough too_much demasiado too overly demasiada suficiente suficientemente preocuparme
        worry worried excesiva excesivo exceso""",
    "stablecoins": "stablecoin stablecoins stables estables",
    "custody": """stored guardado guardados guardadas custody custodian custodians self_custody
        location locations located locate parked custodia custodiado custodiados custodiadas
        autocustodia ubicacion ubicaciones ubicados almacenado almacenados sitio sitios lugar
        whereabouts sit sits lives stashed resides reside held_at kept_at andan metidos depositados
        alojados alojadas paradero""",
    "rows": "row rows entries cases lines items filas fila casos lineas apuntes",
    "fifo": "fifo",
    "buy past": """bought buys purchases purchased acquired acquisitions accumulated compras compre
        comprado comprados adquiri adquisiciones pille pillando entre_en acumulando acumule""",
    "sell past": "sells sold sales disposals vendi vendido ventas",
    "same": "same instead likewise make_it mismo misma igual",
    "elsewhere": """weather rain joke jokes poem story song recipe cook movie film football match
        game president capital_of flight hotel restaurant pizza coffee bread dinner doctor python
        code email_to translate gold silver oil stock stocks shares_of nasdaq sp500 ibex tesla apple
        nvidia amazon house car mortgage rent salary bank pension inflation news blockchain nft nfts
        defi mining halving whitepaper satoshi clima llover lluvia chiste poema cuento cancion
        receta cocinar pelicula serie futbol partido liga presidente vuelo restaurante medico
        traduce traducir oro petroleo gasolina luz acciones bolsa casa piso coche hipoteca alquiler
        sueldo nomina salario banco euribor inflacion noticias milk gallon japan paris london
        wedding school kids dog cat weekend holiday vacation travel trip bake baking cake gym
        workout diet weight_loss music netflix phone laptop browser homework essay math horoscope
        lottery election war planet ocean mountain tennis nba messi birthday girlfriend wife brother
        mum mom hungry tired boda colegio hijos perro gato finde vacaciones viaje viajar horno
        gimnasio dieta adelgazar musica movil ordenador navegador deberes horoscopo loteria
        elecciones guerra planeta tenis cumpleanos novia hambre frio sueno cansado cena comer comida
        tortilla paella madrid barcelona real_madrid etf etfs bonds bonos fondos_indexados
        plan_de_pensiones petrol gas_station fuel landlord haiku snow snowing traffic trafico
        surgery knee rodilla operarse mancha vino beer cerveza abono transporte metro bus train tren
        avion plane tallest building edificio population poblacion habitantes calories calorias
        iphone android printer impresora keys llaves guitar guitarra piano novel novela book_about
        author autor actor cantante singer world_cup mundial champions baloncesto basketball ingles
        aleman frances english french german dinosaur universe universo moon_landing luna_llena dios
        god love amor salud medicina medicine sleep dormir job trabajo empleo cv interview
        entrevista insurance seguro_de electricity factura_de_la_luz credit_card tarjeta_de_credito
        dow sp s_p forex dolar_blue wifi internet computer where_can_i_buy where_can_i_get
        where_do_i_buy donde_comprar donde_puedo_comprar""",
    "part": """some_of third tercio tercera part_of a_bit_of a_few parte_de un_poco_de algo_de
        unos_cuantos algunos_de three_quarters two_thirds tres_cuartos tres_cuartas dos_tercios
        a_fifth a_tenth most_of a_chunk un_quinto una_quinta una_decima casi_todo la_mayoria""",
}
