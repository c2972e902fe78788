#include <iostream>
#include <vector>
using namespace std;
int main(){
  vector<string> t={"How many bits are in a byte?\nA. 4\nB. 8\nC. 16\n","Which one is an input device?\nA. Keyboard\nB. Monitor\nC. Speaker\n",
   "What is binary 101 in decimal?\nA. 3\nB. 6\nC. 5\n","Which one loses its data without power?\nA. Disk\nB. RAM\nC. DVD\n"};
  string key="BACB",mine,line;
  int good=0,miss=0,pass=0;
  cout<<"Homework 3 - Multiple Choise\n";
  for(int i=0;i<4;i++){
    cout<<"-----\n"<<t[i]<<"Answer (S = skip): ";
    getline(cin,line);
    while(string("ABCS").find(toupper(line[0]))==string::npos){ cout<<"Only A, B, C or S please: "; getline(cin,line); }
    mine+=toupper(line[0]);
    if(mine[i]==key[i]){ good++; cout<<"Well done.\n"; }
    else if(mine[i]=='S'){ pass++; cout<<"Left blank.\n"; }
    else { miss++; cout<<"Too bad. "<<key[i]<<" was the one.\n"; }
  }
  cout<<"-----\nYour answers:";
  for(char c:mine) cout<<" "<<c;
  cout<<"\nRight "<<good<<", Wrong "<<miss<<", Blank "<<pass<<"\nYour mark is "<<good*3-miss<<".\n";
  cout<<(good*3-miss>=5?"That is a passing mark.":"That is not a passing mark.")<<endl;
}
