from random import randint
score={'you':0,'cpu':0}
log=[]
things=['snake','water','gun']
table=[['draw','you','cpu'],['cpu','draw','you'],['you','cpu','draw']]

def go(n):
    if n==5:
        return
    print()
    print('s / w / g ?')
    k=input('>>> ')
    if k not in ('s','w','g'):
        print('cant use that')
        return go(n)
    c=randint(0,2)
    res=table['swg'.index(k)][c]
    print('cpu :',things[c])
    if res=='draw':
        print('draw')
    else:
        print('winner :',res)
        score[res]+=1
    log.append(res)
    go(n+1)

go(0)
print('rounds went',log)
print(score)
if score['you']==score['cpu']:
    print('whole game is a draw')
else:
    print('game winner :',max(score,key=score.get))
