#include <iostream>
#include <string>
using namespace std;
struct Q{ string t,o[3]; char k; };
int main(){
    Q q[4]={{"How many bits are in a byte?",{"4","8","16"},'B'},{"Which one is an input device?",{"Keyboard","Monitor","Speaker"},'A'},
      {"What is binary 101 in decimal?",{"3","6","5"},'C'},{"Which one loses its data without power?",{"Disk","RAM","DVD"},'B'}};
    int pts=0,ok=0,bad=0,i=0;
    cout<<"======== TECH TRIVIA ========\n";
    while(i<4){
        cout<<"\nQuestion "<<i+1<<" of 4: "<<q[i].t<<"\n";
        for(int j=0;j<3;j++) cout<<"   ["<<char('A'+j)<<"] "<<q[i].o[j]<<"\n";
        cout<<"   [S] Skip\nChoose: ";
        char c; cin>>c; c=toupper(c);
        if(c=='S') cout<<"Question skipped (+0)\n";
        else if(c<'A'||c>'C'){ cout<<"Invalid input.\n"; continue; }
        else if(c==q[i].k){ cout<<"That is correct (+3)\n"; pts+=3; ok++; }
        else { cout<<"Incorrect (-1), it was "<<q[i].k<<": "<<q[i].o[q[i].k-'A']<<"\n"; pts-=1; bad++; }
        cout<<"Points so far: "<<pts<<endl;
        i++;
    }
    cout<<"\nCorrect   "<<ok<<"\nIncorrect "<<bad<<"\nSkipped   "<<4-ok-bad<<"\nFinal     "<<pts<<"/12\nResult    "<<(pts>=5?"PASS":"FAIL")<<endl;
}
