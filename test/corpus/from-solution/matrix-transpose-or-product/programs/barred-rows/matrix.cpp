#include <iostream>
#include <iomanip>
#include <vector>
using namespace std;
typedef vector<vector<int> > Mat;

void fillIn(Mat &m, char name) {
    for (int i = 0; i < m.size(); i++)
        for (int j = 0; j < m[0].size(); j++) {
            cout << "Enter element " << name << i + 1 << j + 1 << " : ";
            cin >> m[i][j];
        }
}
void output(Mat m, string title) {
    cout << endl << title << " (" << m.size() << "x" << m[0].size() << ")" << endl;
    for (auto r : m) {
        cout << "|";
        for (int x : r) cout << setw(5) << x;
        cout << " |" << endl;
    }
}
int main() {
    int r1, c1, r2, c2, pick;
    cout << "Rows in first matrix: "; cin >> r1;
    cout << "Cols in first matrix: "; cin >> c1;
    Mat a(r1, vector<int>(c1));
    fillIn(a, 'a');
    output(a, "First matrix");
    cout << "\n[1] transpose  [2] multiply\nSelect: ";
    cin >> pick;
    if (pick != 1 && pick != 2) {
        cout << "Error! no such operation" << endl;
        return 0;
    }
    if (pick == 1) {
        Mat t(c1);
        for (auto r : a)
            for (int j = 0; j < c1; j++) t[j].push_back(r[j]);
        output(t, "Transpose");
        return 0;
    }
    cout << "Rows in second matrix: "; cin >> r2;
    cout << "Cols in second matrix: "; cin >> c2;
    if (c1 != r2) {
        cout << "Error! Can't multiply, columns of first not equal to rows of second." << endl;
        return 0;
    }
    Mat b(r2, vector<int>(c2)), res(r1, vector<int>(c2, 0));
    fillIn(b, 'b');
    for (int i = 0; i < r1; ++i)
        for (int k = 0; k < c1; ++k)
            for (int j = 0; j < c2; ++j)
                res[i][j] += a[i][k] * b[k][j];
    output(res, "Product");
}
