bad=[]
def get(p):
  s=input(p)
  try:
    return int(s)
  except ValueError as e:
    print("Error:",e)
    bad.append(s)
    return get(p)

top=get("top? ")
bottom=get("bottom? ")
while bottom==0:
  print("Error: division by zero")
  bad.append(0)
  bottom=get("bottom? ")
print("bad inputs:",len(bad))
print("result: %.2f"%(top/bottom))
