p=float(input("deposit "))
r=float(input("rate "))
n=int(input("years "))
b=p
table=[]
for y in range(n):
    i=b*(r/100)
    b=b+i
    table.append([y+1,round(i,2),round(b,2)])
print(["year","interest","balance"])
for row in table:
    print(row)
print("you end with $",round(b,2))
print("interest in total $",round(b-p,2))
