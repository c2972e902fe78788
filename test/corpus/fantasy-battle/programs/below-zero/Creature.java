public class Creature {
	int strength = 0; int hitPoints = 0; String name = ""; String species = "";
	public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException { name = newName; species = newSpecies; strength = newStrength; hitPoints = newHit; }
	public void setStrength(int n) throws IllegalArgumentException { strength = n; }
	public void setHitPoints(int n) throws IllegalArgumentException { hitPoints = n; }
	public int getStrength() { return strength; }
	public int getHitPoints() { return hitPoints; }
	public String getName() { return name; }
	public String getSpecies() { return species; }
	public boolean isDead() { return strength <= 0; }
	public boolean isNamed(String n) { return name.equals(n); }
	public void Damage(int d) { strength -= d; }
	public int getDamage() {
		int r = (int) (Math.random() * hitPoints + 1);
		if (species.equals("Balrog") || species.equals("Cyberdemon")) { if ((int) Math.random() * 100 < 5) r += 50; }
		if (species.equals("Elf")) { if (Math.random() * 100 < 10) r *= 2; }
		if (species.equals("Balrog")) r += (int) (Math.random() * hitPoints + 1);
		return r;
	}
}
