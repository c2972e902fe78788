#include <stdio.h>
int main(){
  int b[8]={3,3,3,0,3,3,3,0},p=1,n,i,s;
  while(1){
    printf("Player 1: %d %d %d store %d\n",b[0],b[1],b[2],b[3]);
    printf("Player 2: %d %d %d store %d\n",b[4],b[5],b[6],b[7]);
    while(1){
      printf("Player %d, choose a pit: ",p);
      scanf("%d",&n);
      i=(p-1)*4+n-1;
      if(n>=1&&n<=3&&b[i]>0) break;
      printf("You cannot play that pit.\n");
    }
    s=b[i]; b[i]=0;
    while(s>0){
      i=(i+1)%8;
      if((p==1&&i==7)||(p==2&&i==3)) continue;
      b[i]++; s--;
    }
    if(b[0]+b[1]+b[2]==0||b[4]+b[5]+b[6]==0) break;
    if(i==p*4-1) printf("Extra turn!\n"); else p=3-p;
  }
  b[3]+=b[0]+b[1]+b[2];
  b[7]+=b[4]+b[5]+b[6];
  printf("Final score: %d to %d\n",b[3],b[7]);
  if(b[3]>b[7]) printf("Player 1 wins!\n");
  else if(b[7]>b[3]) printf("Player 2 wins!\n");
  else printf("It is a tie.\n");
  return 0;
}
