import java.util.*;
public class Game {
    static String[] b = new String[9];
    static void display() {
        System.out.println("+---+---+---+");
        for (int i = 0; i < 9; i += 3) System.out.println("| " + b[i] + " | " + b[i + 1] + " | " + b[i + 2] + " |\n+---+---+---+");
    }
    public static void main(String[] args) {
        Arrays.fill(b, "-");
        Scanner kb = new Scanner(System.in);
        String cur = "X", result = "";
        display();
        while (result.isEmpty()) {
            System.out.println("Player " + cur + " please type a row");
            int row = kb.nextInt();
            System.out.println("Now type a colum");
            int col = kb.nextInt();
            int k = (row - 1) * 3 + col - 1;
            if (row > 3 || row < 1 || col > 3 || col < 1) System.out.println("Invalid position, use 1-3.");
            else if (!b[k].equals("-")) System.out.println("That space is occupied.");
            else {
                b[k] = cur;
                System.out.println(cur + " goes at row " + row + ", column " + col);
                display();
                for (String l : "012 345 678 036 147 258 048 246".split(" "))
                    if ((b[l.charAt(0) - '0'] + b[l.charAt(1) - '0'] + b[l.charAt(2) - '0']).equals(cur + cur + cur)) result = "Congratulations " + cur + ", you win!";
                if (result.isEmpty() && !Arrays.asList(b).contains("-")) result = "The board is full. Tie game.";
                cur = cur.equals("X") ? "O" : "X";
            }
        }
        System.out.println(result);
    }
}
