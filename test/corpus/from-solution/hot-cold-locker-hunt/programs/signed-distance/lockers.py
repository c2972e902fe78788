import random

secret=random.randint(1,15)
tries=0
won=False
print("Find the prize! There are 15 lockers")
while tries<5 and won==False:
    guess=int(input("Enter your guess: "))
    if guess<1 or guess>15:
        print("Invalid locker")
    else:
        tries=tries+1
        distance=guess-secret
        if distance==0:
            won=True
        elif distance<=2:
            print("Hot")
        elif distance<=5:
            print("Warm")
        else:
            print("Cold")
if won:
    print("Good job you found it in",tries,"tries")
else:
    print("You lose. The locker was",secret)
