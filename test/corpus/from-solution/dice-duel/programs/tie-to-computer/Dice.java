import java.util.*;
public class Dice {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        int u = 0, c = 0;
        while (u < 3 && c < 3) {
            System.out.println("Press enter to play a round");
            s.nextLine();
            int u1 = r.nextInt(6)+1, u2 = r.nextInt(6)+1, c1 = r.nextInt(6)+1, c2 = r.nextInt(6)+1;
            System.out.println("User " + u1 + " " + u2 + " total " + (u1+u2) + "\nComputer " + c1 + " " + c2 + " total " + (c1+c2));
            if (u1+u2 > c1+c2) { u++; System.out.println("User wins round"); }
            else { c++; System.out.println("Computer wins round"); }
        }
        System.out.println("User " + u + " Computer " + c + "\n" + (u > c ? "User" : "Computer") + " wins game");
    }
}
