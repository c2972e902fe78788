from random import *

num = sample(range(1,7),4)
history = []

def turn(t):
    if t > 8 :
        print ("GAME OVER , you loose")
        print ("answer :",*num)
        return
    print ("")
    print ("guess no.",t)
    x = input(">>> ")
    if len(x) != 4 or any(x.count(c) > 1 for c in x) :
        print ("thats not allowed , try agian")
        return turn(t)
    history.append(x)
    b = len([i for i in range(4) if int(x[i]) == num[i]])
    c = len([d for d in x if int(d) in num]) - b
    print ({"bulls":b,"cows":c})
    if b == 4 :
        print ("Winner !! you needed",t,"guess(es)")
    else :
        print ("so far you tried",history)
        turn(t+1)

turn(1)
