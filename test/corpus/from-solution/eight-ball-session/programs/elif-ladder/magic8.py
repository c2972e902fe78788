import random
#magic 8 ball hw
print("    .-----.")
print("   /   _   \\")
print("  |   (8)   |")
print("   \\       /")
print("    '-----'")
count=0
q=input("Ask the all knowing ball somthing, type quit to leave\n>>> ")
while q.lower()!="quit":
    if q[-1:]!="?":
        print("umm thats not a question!! use a ?")
    else:
        count=count+1
        print("You asked :",q)
        print("*shake shake shake*")
        n=random.randint(1,6)
        if n==1:
            print("The ball says : It is certain")
        elif n==2:
            print("The ball says : Signs point to yes")
        elif n==3:
            print("The ball says : Ask again later")
        elif n==4:
            print("The ball says : Cannot predict now")
        elif n==5:
            print("The ball says : My sources say no")
        else:
            print("The ball says : Very doubtful")
    print()
    q=input("Ask somthing else\n>>> ")
print("You got",count,"answers out of me. bye bye")
