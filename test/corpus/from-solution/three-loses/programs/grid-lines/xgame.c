#include <stdio.h>
#include <stdlib.h>
#include <time.h>
char g[]="123456789";
void draw(){
  int i;
  for(i=0;i<9;i+=3){ printf(" %c | %c | %c\n",g[i],g[i+1],g[i+2]); if(i<6) printf("---+---+---\n"); }
}
int check(){
  int i;
  for(i=0;i<3;i++){
    if(g[i*3]==g[i*3+1]&&g[i*3]==g[i*3+2]) return 1;
    if(g[i]==g[i+3]&&g[i]==g[i+6]) return 1;
  }
  if(g[0]==g[4]&&g[4]==g[8]) return 1;
  if(g[2]==g[4]&&g[4]==g[6]) return 1;
  return 0;
}
int main(){
  int n,count=0;
  srand(time(NULL));
  printf("DONT GET THREE IN A ROW\n\n");
  while(!check()){
    draw();
    printf("pick a spot 1-9: ");
    scanf("%d",&n);
    if(n<1||n>9){ printf("out of range\n"); continue; }
    if(g[n-1]=='X'){ printf("allready used\n"); continue; }
    g[n-1]='X'; count++;
    if(check()) break;
    do{ n=rand()%9; }while(g[n]=='X');
    g[n]='X'; count++;
    printf("cpu goes in %d\n",n+1);
  }
  draw();
  printf("%s\n%d moves were played\n",count%2?"you loose":"you win",count);
  return 0;
}
