public class Dice {
    public static int roll(int sides) { return 1 + (int) (Math.random() * sides); }
    public static boolean chance(int percent) { return roll(100) <= percent; }
}
