#include <stdio.h>
int main(){
  int b=6,m=0,c,n,p;
  printf("bike shop\n1 rent\n2 return\n3 status\n4 quit\n");
  for(;;){
    printf("> "); scanf("%d",&c);
    if(c==4) break;
    switch(c){
    case 1:
      printf("bikes: "); scanf("%d",&n);
      if(n<1) printf("bad amount\n");
      else if(n>b) printf("too many\n");
      else { b=b-n; printf("ok %d rented, %d left\n",n,b); }
      break;
    case 2:
      if(b==6){ printf("nothing to return\n"); break; }
      printf("hours: "); scanf("%d",&n);
      for(p=5;n>1&&p<20;n--) p+=3;
      m+=p; b++;
      printf("pay %d dollars\n",p);
      break;
    case 3: printf("%d in %d out %d dollars\n",b,6-b,m); break;
    default: printf("what?\n");
    }
  }
  printf("made %d dollars bye\n",m);
  return 0;
}
