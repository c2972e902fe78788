#include <stdio.h>
#include <string.h>
char b[20];
void show(){
  int i;
  for(i=0;i<20;i++){
    printf("%c ",b[i]);
    if(i%5==4) printf("\n");
  }
}
int four(int s,int d){
  return b[s]!='_'&&b[s]==b[s+d]&&b[s]==b[s+2*d]&&b[s]==b[s+3*d];
}
int win(){
  int i;
  for(i=0;i<20;i+=5) if(four(i,1)||four(i+1,1)) return 1;
  for(i=0;i<5;i++) if(four(i,5)) return 1;
  if(four(0,6)||four(1,6)||four(3,4)||four(4,4)) return 1;
  return 0;
}
int main(){
  int moves=0,col,i;
  char p='X';
  memset(b,'_',20);
  show();
  while(moves<20){
    printf("Turn: %c\n",p);
    printf("Enter column:");
    scanf("%d",&col);
    if(col<1||col>5){printf("Out of bounds\n");continue;}
    if(b[col-1]!='_'){printf("No room\n");continue;}
    for(i=col+14;b[i]!='_';i-=5);
    b[i]=p;
    moves++;
    show();
    if(win()){printf("GAME OVER\nWinner: %c\n",p);return 0;}
    if(p=='X')p='O';else p='X';
  }
  printf("GAME OVER\nDraw\n");
  return 0;
}
