def get(m):
    v=float(input("Inches of rain in month #"+str(m)+"? "))
    while v<0:
        print("Cant have negative rain!")
        v=float(input("Inches of rain in month #"+str(m)+"? "))
    return v
print("RAINFALL TRACKER")
n=int(input("Number of months: "))
data=[get(m+1) for m in range(n)]
print()
for i,v in enumerate(data): print(i+1,"|","*"*round(v))
print("It rained",format(sum(data),".2f"),"inches in total")
print("The monthly average was",format(sum(data)/n,".2f"),"inches")
print("The most rain was",format(max(data),".2f"),"in month",data.index(max(data))+1)
print("The least rain was",format(min(data),".2f"),"in month",data.index(min(data))+1)
print(len([v for v in data if v<2]),"month(s) had less than 2 inches")
