import java.util.Scanner;
public class Game {
    static char[][] b = {{'1','2','3'},{'4','5','6'},{'7','8','9'}};
    static void print() {
        System.out.println("-------------");
        for (char[] r : b) System.out.println("| "+r[0]+" | "+r[1]+" | "+r[2]+" |\n-------------");
    }
    static boolean three() {
        for (int i=0;i<3;i++) if (b[i][0]==b[i][1]&&b[i][1]==b[i][2] || b[0][i]==b[1][i]&&b[1][i]==b[2][i]) return true;
        return b[0][0]==b[1][1]&&b[1][1]==b[2][2] || b[0][2]==b[1][1]&&b[1][1]==b[2][0];
    }
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int marks = 0; String loser = "";
        while (loser.equals("")) {
            print();
            System.out.println("Enter a square number:");
            int n = s.nextInt()-1;
            while (n<0 || n>8 || b[n/3][n%3]=='X') {
                System.out.println(n<0||n>8 ? "Must be between 1 and 9. Enter another:" : "Ocupied. Enter another:");
                n = s.nextInt()-1;
            }
            b[n/3][n%3]='X'; marks++;
            if (three()) loser = "Player";
            else {
                while (b[n/3][n%3]=='X') n = (int)(Math.random()*9);
                b[n/3][n%3]='X'; marks++;
                System.out.println("The computer picked square " + (n+1) + ".");
                if (three()) loser = "Computer";
            }
        }
        print();
        System.out.println(loser + " completed a line and loses the game.");
        System.out.println("There are " + marks + " marks.");
    }
}
