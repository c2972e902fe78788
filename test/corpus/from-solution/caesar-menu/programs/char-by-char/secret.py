print("Caesar Cypher by me")
print("1 = encrypt , 2 = decrypt , 3 = quit")
while True:
    what=int(input("what do you want to do: "))
    if what==3:
        print("see you later")
        break
    elif what>3 or what<1:
        print("please only type 1 2 or 3")
    else:
        s=input("whats the message: ")
        n=int(input("whats the shift: "))
        if what==2:
            n=0-n
        print("here you go -> ",end="")
        for l in s:
            o=ord(l)
            if l.islower():
                o+=n
                if o>122: o-=26
                if o<97: o+=26
            elif l.isupper():
                o+=n
                if o>90: o-=26
                if o<65: o+=26
            print(chr(o),end="")
        print()
        print("(that was",len(s),"characters)")
