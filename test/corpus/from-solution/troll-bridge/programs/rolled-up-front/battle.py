from random import *
import sys
hp=20
ehp=24
pots=2
t=0
def end(msg):
    print("turns:",t)
    print(msg)
    sys.exit()
while True:
    mydmg=randrange(4,10)
    edmg=randrange(2,8)
    print("troll has",ehp,"health")
    print("you have",hp,"health")
    move=int(input("attack(1) heal(2) or run(3)? "))
    t=t+1
    if move==1:
        ehp=ehp-mydmg
        print("you did",mydmg,"damage")
    if move==2 and pots==0:
        print("no more potions")
    elif move==2:
        pots=pots-1
        hp=hp+8
        if hp>20:
            hp=20
        print("you drank a potion, glug glug")
    if move==3:
        if choice([True,False]):
            end("you ran away")
        print("you tripped and didnt get away")
    if ehp<=0:
        end("you won")
    hp=hp-edmg
    print("troll did",edmg,"damage")
    if hp<=0:
        end("you died, game over")
