from random import randrange
while 1:
    score={'player':0,'cpu':0}
    winners=[]
    print('rounds')
    r=int(input())
    while r>0:
        print('odd/even')
        c=input()
        print('fingers')
        p=int(input())
        while not 0<=p<=5:
            print('invalid')
            print('fingers')
            p=int(input())
        q=randrange(6)
        t=p+q
        k='odd' if t%2 else 'even'
        w='player' if k==c else 'cpu'
        score[w]+=1
        winners.append(w)
        print(w,'wins this round')
        print('total',(t,k))
        print('cpu fingers',q)
        print(score)
        r=r-1
    print(winners)
    if score['player']>score['cpu']:print('player wins the game')
    if score['player']<score['cpu']:print('cpu wins the game')
    if score['player']==score['cpu']:print('game tied')
    print('again y/n')
    if input()!='y':break
