import random
days={"January":31,"February":28,"March":31,"April":30,"May":31,"June":30,"July":31,"August":31,"September":30,"October":31,"November":30,"December":31}
score=0
for m in random.sample(list(days),5):
    a=int(input("How many days are in "+m+"? "))
    if a==days[m]:
        print("Correct!")
        score+=1
    else:
        print("Wrong, it has",days[m],"days.")
print("Score: %d out of 5 (%d%%)"%(score,score*20))
print("You passed." if score>=3 else "You failed.")
