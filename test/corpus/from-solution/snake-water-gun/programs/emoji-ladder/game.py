import random
lst=['Snake 🐍','Water 💧','Gun 🔫']
chance=5
hp=0
cp=0
print(" \t\t SNAKE WATER GUN GAME \n")
print("options are",lst)
while chance>0:
    cpu=random.choice(lst)
    u=input("s for snake , w for water , g for gun\n").lower()
    if u=='s' and cpu==lst[1]:
        hp+=1
        msg="ur snake drank it all, point to you 😀"
    elif u=='s' and cpu==lst[2]:
        cp+=1
        msg="ur snake got shot, you loose 😭"
    elif u=='w' and cpu==lst[0]:
        cp+=1
        msg="ur water got drunk, you loose 😭"
    elif u=='w' and cpu==lst[2]:
        hp+=1
        msg="it sank, point to you 😀"
    elif u=='g' and cpu==lst[0]:
        hp+=1
        msg="bang! point to you 😀"
    elif u=='g' and cpu==lst[1]:
        cp+=1
        msg="ur gun sank, you loose 😭"
    elif u in ['s','w','g']:
        msg="Tie 😐 nobody gets point"
    else:
        print("wrong input 🙄\n")
        continue
    chance=chance-1
    print("computer guess is",cpu)
    print(msg)
    print(chance,"chances left out of 5 \n")
print("GAME OVER")
if hp==cp: print("match tied 🤝")
if hp>cp: print("u are the champion 🏆")
if hp<cp: print("computer is the champion 🤖")
print(f"your point is {hp} and computer point is {cp}")
