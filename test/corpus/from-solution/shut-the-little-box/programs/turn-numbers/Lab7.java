import java.util.Scanner;
public class Lab7 {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        String tiles = "1 2 3 4 5 6 7 8 ";
        int points = 36;
        for (int turn = 1; turn <= 8; turn++) {
            System.out.println("--- Turn " + turn + " ---");
            System.out.println("Tiles availible: " + tiles);
            int one = (int) (Math.random() * 6) + 1;
            int two = (int) (Math.random() * 6) + 1;
            System.out.println("The first die is " + one);
            System.out.println("The second die is " + two);
            int sum = one + two;
            if (!tiles.contains(one + " ") && !tiles.contains(two + " ") && !tiles.contains(sum + " ")) {
                System.out.println("Sorry there are no moves left");
                break;
            }
            boolean ok = false;
            while (!ok) {
                System.out.println("Enter the tile to shut");
                int c = kb.nextInt();
                if (tiles.contains(c + " ") && (c == one || c == two || c == sum)) {
                    tiles = tiles.replace(c + " ", "");
                    points = points - c;
                    System.out.println("Tile " + c + " is now shut");
                    ok = true;
                } else System.out.println("Invalid tile, try agian");
            }
        }
        if (points == 0) System.out.println("Congradulations you shut the box");
        System.out.println("Your score = " + points);
    }
}
