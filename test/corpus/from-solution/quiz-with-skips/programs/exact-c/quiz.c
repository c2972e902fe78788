#include <stdio.h>
#include <ctype.h>
int main(){
  char *q[]={"How many bits are in a byte?\nA) 4\nB) 8\nC) 16","Which one is an input device?\nA) Keyboard\nB) Monitor\nC) Speaker",
    "What is binary 101 in decimal?\nA) 3\nB) 6\nC) 5","Which one loses its data without power?\nA) Disk\nB) RAM\nC) DVD"};
  char key[]="BACB",a;
  int i,r=0,w=0,s=0;
  for(i=0;i<4;i++){
    puts(q[i]);
    while(1){
      printf("Your answer (A, B, C or S to skip): ");
      scanf(" %c",&a);
      a=toupper(a);
      if(a=='A'||a=='B'||a=='C'||a=='S') break;
      puts("Please type A, B, C or S.");
    }
    if(a==key[i]){ puts("Correct!"); r++; }
    else if(a=='S'){ puts("Skipped."); s++; }
    else { printf("Wrong. The answer is %c.\n",key[i]); w++; }
  }
  printf("Right: %d, wrong: %d, skipped: %d\nScore: %d\n",r,w,s,r*3-w);
  if(r*3-w>=5) puts("You passed."); else puts("You failed.");
  return 0;
}
