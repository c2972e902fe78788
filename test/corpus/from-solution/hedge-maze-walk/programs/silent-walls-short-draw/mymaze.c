#include<stdio.h>
int main(){
char a[5][8]={"#######","#P..#.#","#.#...#","#..E#.#","#######"};
int i,r=1,c=1,steps=1,nr,nc;
char k;
for(;;){
  for(i=0;i<4;i++) printf("%s\n",a[i]);
  printf("your move: ");
  scanf(" %c",&k);
  nr=r;nc=c;
  if(k=='q'){ printf("you gave up, %d steps\n",steps); break; }
  else if(k=='w') nr--;
  else if(k=='s') nr++;
  else if(k=='a') nc--;
  else if(k=='d') nc++;
  else { printf("not valid\n"); continue; }
  if(a[nr][nc]!='#'){
     steps++;
     if(a[nr][nc]=='E'){ printf("you escaped, %d steps\n",steps); break; }
     a[r][c]='.';
     r=nr;c=nc;
     a[r][c]='P';
  }
}
return 0;
}
