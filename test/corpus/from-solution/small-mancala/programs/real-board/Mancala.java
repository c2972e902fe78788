import java.util.Scanner;
public class Mancala {
    static int[] h = {3,3,3,0,3,3,3,0};
    static void draw() {
        System.out.println("\n      3   2   1    <- P2");
        System.out.println("    [ "+h[6]+"][ "+h[5]+"][ "+h[4]+"]");
        System.out.println("("+h[7]+")              ("+h[3]+")");
        System.out.println("    [ "+h[0]+"][ "+h[1]+"][ "+h[2]+"]");
        System.out.println("P1 -> 1   2   3");
    }
    static boolean done() { return h[0]+h[1]+h[2]==0 || h[4]+h[5]+h[6]==0; }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("~~~~ MANCALA ~~~~");
        int t = 0;
        while (!done()) {
            draw();
            System.out.println("P" + (t+1) + " wich pit?");
            int c = in.nextInt();
            if (c<1 || c>3 || h[t*4+c-1]==0) { System.out.println("Invalid move!"); continue; }
            int x = t*4+c-1, n = h[x];
            h[x] = 0;
            while (n > 0) { x = (x+1)%8; if (x != 7-t*4) { h[x]++; n--; } }
            if (x != t*4+3) t = 1-t;
            else if (!done()) System.out.println("Nice, go again");
        }
        int a = h[0]+h[1]+h[2]+h[3], b = h[4]+h[5]+h[6]+h[7];
        System.out.println("GAME OVER\nP1 has " + a + " seeds\nP2 has " + b + " seeds");
        if (a == b) System.out.println("Draw");
        else System.out.println("The winner is P" + (a > b ? 1 : 2));
    }
}
