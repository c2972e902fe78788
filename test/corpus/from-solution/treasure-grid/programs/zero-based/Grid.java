import java.util.*;
public class Grid {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random rand = new Random();
        int row = rand.nextInt(5), col = rand.nextInt(5), t = 0, r, c;
        do {
            System.out.println("Pick a row 1-5"); r = s.nextInt();
            System.out.println("Pick a column 1-5"); c = s.nextInt();
            t++;
            if (r != row) System.out.println(r > row ? "Look north" : "Look south");
            else if (c != col) System.out.println(c > col ? "Look east" : "Look west");
        } while (r != row || c != col);
        System.out.println("You win with " + t + " digs");
    }
}
