#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(int argc, char *argv[]) {
  int h, w;
  srand(time(0));
  printf("rows > "); scanf("%i", &h);
  printf("cols > "); scanf("%i", &w);
  int cell[h*w];
  int r[8]={0}, c[8]={0}, sum=0;
  for (int k=0; k<h*w; k++) {
    cell[k] = rand() > RAND_MAX/2;
    r[k/w] += cell[k];
    c[k%w] += cell[k];
    sum += cell[k];
  }
  for (int k=0; k<h*w; k++) {
    if (k%w==0) printf("[");
    printf("%d", cell[k]);
    if (k%w==w-1) printf("]\n"); else printf(",");
  }
  int max=-1, idx=0;
  for (int i=0;i<h;i++) if (r[i]>max) { max=r[i]; idx=i; }
  printf("max row: index %d, count %d\n", idx, max);
  max=-1;
  for (int i=0;i<w;i++) if (c[i]>max) { max=c[i]; idx=i; }
  printf("max col: index %d, count %d\n", idx, max);
  printf("total ones: %d\n", sum);
  return 0;
}
