names = ["first","second","third","fourth","fifth"]
marks = []
for n in names :
    ok = False
    while ok == False :
        print ("What did you get on the",n,"test ?")
        m = int (input ("> "))
        if m > 100 :
            print ("Thats too high!")
        elif m < 0 :
            print ("Thats too low, no negatives!")
        else :
            ok = True
    marks.append (m)
marks.sort ()
print (marks)
worst = marks.pop (0)
print (marks)
avg = sum (marks) / len (marks)
if avg < 60 : g = "F"
elif avg < 70 : g = "D"
elif avg < 80 : g = "C"
elif avg < 90 : g = "B"
else : g = "A"
print ()
print ("Your grade is :  ",g)
print ("Your average is :  ",format (avg,".2f"),"%")
print ("( we threw out your",worst,")")
