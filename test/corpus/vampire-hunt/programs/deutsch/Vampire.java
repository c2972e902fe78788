import java.util.*;

public class Vampire {
    static Scanner in = new Scanner(System.in);

    public static void main(String[] args) {
        int ox = myRand(0, 9), oy = myRand(0, 9);
        System.out.println("Willkommen zur Vampirjagd! Die Höhle ist 10 x 10 Felder groß.");
        System.out.print("Möchtest du schummeln? (1 für ja, 0 für nein): ");
        if (in.nextInt() == 1) System.out.println("Das Opfer steckt bei (" + ox + "|" + oy + ").");
        int blut = myRand(5, 10);
        System.out.println("Du beginnst mit " + blut + " Blutpunkten.");
        int zug = 0;
        while (blut > 0) {
            zug++;
            System.out.print(zug + ". Versuch - gib x und y ein (jeweils 0-9): ");
            int x = in.nextInt(), y = in.nextInt();
            System.out.println(String.format(Locale.GERMANY, "Noch %.2f Felder bis zum Opfer.", findDistance(x, y, ox, oy)));
            if (x == ox && y == oy) {
                System.out.println("Zugebissen! Gewonnen im " + zug + ". Versuch.");
                return;
            }
            int pfeil = myRand(0, 2);
            blut -= pfeil;
            System.out.println(pfeil == 0 ? "Die Jäger schießen daneben." : pfeil == 1 ? "Ein Streifschuss, hoppla." : "Volltreffer, aua!");
            if (blut == 1) System.out.println("Dir bleibt nur noch ein einziger Blutpunkt!");
            else if (blut > 1) System.out.println("Dir bleiben " + blut + " Blutpunkte.");
        }
        System.out.println("Zu viele Pfeile. Das Spiel ist aus.");
    }

    /* int myRand(int low, int high)
    returns a random integer from low to high, inclusive */
    public static int myRand(int low, int high) {
        return new Random().nextInt(high - low + 1) + low;
    }

    /* double findDistance(int x1, int y1, int x2, int y2)
    returns the distance between the two points */
    public static double findDistance(int x1, int y1, int x2, int y2) {
        return Math.sqrt((x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2));
    }

}
