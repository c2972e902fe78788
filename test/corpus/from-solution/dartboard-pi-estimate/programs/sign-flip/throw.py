import random
import math

def getDarts():
    d = int(input("Enter the amount of darts (max 200): "))
    if d not in range(1,201):
        print("Not a valid amount.")
        return getDarts()
    return d

def main():
    print("This program estimates pi by throwing darts\n")
    darts=getDarts()
    hits=0
    for dart in range(darts):
        x = random.random() * random.choice([-1,1])
        y = random.random() * random.choice([-1,1])
        isHit = x**2+y**2 <= 1
        print("x: %6.3f   y: %6.3f   hit: %s" % (x,y,isHit))
        if isHit == True:
            hits=hits+1
    estimate = 4*(hits/darts)
    print("\nThe estimate for pi is {:.4f}".format(estimate))
    print("The error is {:.4f}".format(math.fabs(estimate-math.pi)))
    print("The number of hits was",hits)
    print("Thanks for playing!")

main()
