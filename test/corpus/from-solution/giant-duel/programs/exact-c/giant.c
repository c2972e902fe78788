#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int die(){ return rand()%6+1; }
int main(){
  int me=15,g=20,b=2,t=0,m,x,y;
  srand(time(NULL));
  while(me>0&&g>0){
    printf("You: %d Giant: %d Bandages: %d\n1) Jab 2) Swing 3) Bandage: ",me,g,b);
    scanf("%d",&m);
    if(m==1){ x=die(); g-=x; printf("You jab for %d.\n",x); }
    else if(m==2){
      x=die(); y=die();
      printf("You roll %d and %d.\n",x,y);
      if(x==1||y==1) printf("You miss.\n"); else { g-=x+y; printf("You swing for %d.\n",x+y); }
    }
    else if(m==3){
      if(b==0){ printf("No bandages.\n"); continue; }
      b--; me+=6;
      if(me>15) me=15;
      printf("You heal to %d.\n",me);
    }
    else { printf("Invalid move.\n"); continue; }
    t++;
    if(g>0){
      x=die();
      if(x==1) printf("The giant stumbles.\n"); else { me-=x; printf("The giant hits for %d.\n",x); }
    }
  }
  printf("You %s after %d turns.\n",g<=0?"win":"lose",t);
  return 0;
}
