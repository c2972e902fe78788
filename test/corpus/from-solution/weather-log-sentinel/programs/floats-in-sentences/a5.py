#assignment 5
count=0
Sum=0
temp=float(input("Please enter the first temperature, or -999 to finish: "))
hot=temp
cold=temp
while temp!=-999 :
    Sum=Sum+temp
    count=count+1
    if temp>hot :
        hot=temp
    elif temp<cold :
        cold=temp
    temp=float(input("Next temperature: "))
print("")
if count==0 :
    print("There is no data to show")
if count!=0 :
    print("You entered",count,"temperatures and the avarage was",format(Sum/count,".2f"),"degrees.")
    print("The hottest was",hot,"and the coldest was",cold)
