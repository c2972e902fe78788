kg=5
print("KG\tLBS")
while kg<=60 :
    lbs=kg*2.2046
    print(kg,"\t",format(lbs,'.2f'))
    kg=kg+5
