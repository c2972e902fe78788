import random

print ("Hi ! Lets play odds and evens .")
print ("We both stick out some fingers and add them up , you have to predict the sum .")

def main() :
    yours = mine = 0
    howmany = int(input("So how many rounds shall we do ?  "))
    print ("Ok" , howmany , "it is !")
    for x in range(howmany) :
        print ()
        print ("~~~~~~ round" , x+1 , "of" , howmany , "~~~~~~")
        side = input("Do you want odd or even ?  ")
        if side == "odd" :
            print ("Then I take even")
        else :
            print ("Then I take odd")
        while True :
            num = int(input("How many fingers are you showing ?  "))
            if num > 5 :
                print ("Thats too many , one hand only")
            elif num < 0 :
                print ("You cant have negitive fingers")
            else :
                break
        print ("Once , twice , SHOOT !")
        my_num = random.randint(0,5)
        s = num + my_num
        if s % 2 == 0 :
            kind = "even"
        else :
            kind = "odd"
        print ("I put out" , my_num , "and you put out" , num , "so thats" , s , ", an" , kind , "number")
        if kind == side :
            yours = yours + 1
            print ("Aww you won that one")
        else :
            mine = mine + 1
            print ("Haha I won that one")
        print ("I have" , mine , "points and you have" , yours)
    print ()
    if yours > mine :
        print ("You won the whole game , well done")
    elif mine > yours :
        print ("I won the whole game !!")
    else :
        print ("Looks like we tied")
    if input("Wanna go again ? (y/n)  ") == "y" :
        main()
    else :
        print ("See ya")

main()
