ones = ["","I","II","III","IV","V","VI","VII","VIII","IX"]
tens = ["","X","XX","XXX","XL","L","LX","LXX","LXXX","XC"]
huns = ["","C","CC","CCC","CD","D","DC","DCC","DCCC","CM"]

num=int(input("number? "))
while num!=0:
    if num>0 and num<4000:
        print("M"*(num//1000)+huns[num//100%10]+tens[num//10%10]+ones[num%10])
    else:
        print("cant do that one")
    num=int(input("number? "))
