#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;

int arr[8][8];

int main() {
  int rows, cols;
  srand(time(NULL));
  cout<<"number of rows: ";
  cin>>rows;
  cout<<"number of columns: ";
  cin>>cols;
  int total=0;
  for(int i=0;i<rows;i++){
    for(int j=0;j<cols;j++){
      arr[i][j]=rand()%2;
      total+=arr[i][j];
      cout<<arr[i][j]<<" ";
    }
    cout<<"\n";
  }
  cout<<"total ones: "<<total<<"\n";

  int best=0, most=0;
  for(int i=0;i<rows;i++){
    int cnt=0;
    for(int j=0;j<cols;j++) cnt+=arr[i][j];
    if(cnt>most){ most=cnt; best=i; }
  }
  cout<<"row "<<best<<" has the most ones ("<<most<<")\n";

  best=0; most=0;
  for(int i=0;i<rows;i++){
    int cnt=0;
    for(int j=0;j<rows;j++) cnt+=arr[j][i];
    if(cnt>most){ most=cnt; best=i; }
  }
  cout<<"column "<<best<<" has the most ones ("<<most<<")\n";
}
