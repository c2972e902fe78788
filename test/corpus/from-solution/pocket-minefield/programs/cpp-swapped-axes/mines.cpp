#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;
char board[4][4];
bool isMine[4][4];

void drawBoard(){
    cout<<"  1 2 3 4"<<endl;
    for(int y=0;y<4;y++){
        cout<<y+1<<" ";
        for(int x=0;x<4;x++){
            cout<<board[x][y]<<" ";
        }
        cout<<endl;
    }
}
int main(){
    srand(time(NULL));
    for(int x=0;x<4;x++) for(int y=0;y<4;y++) board[x][y]='#';
    for(int i=0;i<3;i++){
        isMine[rand()%4][rand()%4]=true;
    }
    int score=0,x,y;
    bool hit=false;
    drawBoard();
    while(score<=5 && !hit){
        cout<<"Row and column please: ";
        cin>>x>>y;
        x=x-1; y=y-1;
        if(x<0||x>3||y<0||y>3) cout<<"Thats off the board"<<endl;
        else if(board[x][y]!='#') cout<<"Thats already uncovered"<<endl;
        else if(isMine[x][y]) hit=true;
        else{
            int n=0;
            for(int a=x-1;a<x+2;a++)
                for(int b=y-1;b<y+2;b++)
                    if(a>=0&&a<4&&b>=0&&b<4&&isMine[a][b]) n++;
            board[x][y]='0'+n;
            score++;
            drawBoard();
        }
    }
    if(hit) cout<<"BOOM you lose"<<endl; else cout<<"You win"<<endl;
    cout<<"safe cells "<<score<<endl;
    for(x=0;x<4;x++) for(y=0;y<4;y++) if(isMine[x][y]) board[x][y]='*';
    drawBoard();
}
