#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int b[9]={1,2,3,4,5,6,7,8,0};
int placed(){int n=0; for(int i=0;i<8;i++) if(b[i]==i+1) n++; return n;}
int main(){
  int moves=0,t,p=0,g=0;
  srand(time(NULL));
  while(placed()==8)
    for(int i=8;i>0;i--){int j=rand()%(i+1); t=b[i]; b[i]=b[j]; b[j]=t;}
  for(;;){
    for(int i=0;i<9;i++){
      if(b[i]) printf("%d",b[i]); else printf("_");
      printf(i%3==2?"\n":" ");
    }
    if(placed()==8){puts("Solved!");break;}
    printf("Tile to slide (0 to quit): ");
    scanf("%d",&t);
    if(t==0) break;
    for(int i=0;i<9;i++){ if(b[i]==t)p=i; if(b[i]==0)g=i; }
    if(abs(p/3-g/3)+abs(p%3-g%3)==1){ b[g]=t; b[p]=0; moves++; }
    else puts("That tile cannot move.");
  }
  printf("Moves: %d\nTiles in place: %d\n",moves,placed());
}
