print("1=bin 2=hex 3=roman 4=exit")
while 1:
    c=int(input("option:"))
    if c==4: break
    if c<1 or c>4:
        print("wrong option")
        continue
    x=int(input("num:"))
    if x<=0 or x>=4000:
        print("error")
        continue
    if c==1: print(bin(x))
    if c==2: print(hex(x))
    if c==3:
        s="M"*(x//1000)+"D"*(x%1000//500)+"C"*(x%500//100)+"L"*(x%100//50)+"X"*(x%50//10)+"V"*(x%10//5)+"I"*(x%5)
        s=s.replace("DCCCC","CM").replace("CCCC","CD").replace("LXXXX","XC").replace("XXXX","XL").replace("VIIII","IX").replace("IIII","IV")
        print(s)
