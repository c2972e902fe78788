#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int f[4][4];
char s[4][4];

void print(){
int i,j;
printf("\n");
for(i=0;i<4;i++){
    for(j=0;j<4;j++) printf("%c ",s[i][j]);
    printf("\n");
}
}

int main(){
    int i,j,r,c,m1,m2,m3,k,ok=0,lost=0;
    srand(time(NULL));
    for(i=0;i<4;i++) for(j=0;j<4;j++) s[i][j]='.';
    do{
        m1=rand()%16; m2=rand()%16; m3=rand()%16;
    }while(m1==m2||m1==m3||m2==m3);
    f[m1/4][m1%4]=1;
    f[m2/4][m2%4]=1;
    f[m3/4][m3%4]=1;
    print();
    while(ok<5&&lost==0){
        printf("enter coordinates:");
        scanf("%d %d",&r,&c);
        r--;c--;
        if(r<0||c<0||r>3||c>3) printf("wrong coordinates\n");
        else if(s[r][c]!='.') printf("already opend\n");
        else if(f[r][c]==1) lost=1;
        else{
            k=0;
            if(r>0&&c>0&&f[r-1][c-1]) k++;
            if(r>0&&f[r-1][c]) k++;
            if(r>0&&c<3&&f[r-1][c+1]) k++;
            if(c>0&&f[r][c-1]) k++;
            if(c<3&&f[r][c+1]) k++;
            if(r<3&&c>0&&f[r+1][c-1]) k++;
            if(r<3&&f[r+1][c]) k++;
            if(r<3&&c<3&&f[r+1][c+1]) k++;
            s[r][c]=k+48;
            ok++;
            print();
        }
    }
    s[m1/4][m1%4]='*';s[m2/4][m2%4]='*';s[m3/4][m3%4]='*';
    printf("opened cells:%d\n",ok);
    if(lost) printf("mine! you loose\n");
    else printf("you win\n");
    print();
    return 0;
}
